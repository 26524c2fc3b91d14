//! HTTP at its cheapest, since the players take their time from the server's cores.

use std::net::SocketAddr;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub struct Line {
    pub address: SocketAddr,
    stream: BufReader<TcpStream>,
}

impl Line {
    pub async fn open(address: SocketAddr) -> Self {
        Self { address, stream: BufReader::new(connect(address).await) }
    }

    /// The body of the reply, which must be a success.
    pub async fn post(&mut self, route: &str, token: Option<&str>, body: &str) -> Vec<u8> {
        let token = token.map(|token| format!("authorization: Bearer {token}\r\n"));
        let request = format!(
            "POST /api/v1{route} HTTP/1.1\r\nhost: localhost\r\n{}content-length: {}\r\n\r\n{body}",
            token.unwrap_or_default(),
            body.len()
        );
        self.stream.write_all(request.as_bytes()).await.expect("the server takes a request");

        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            let read = self.stream.read_line(&mut head).await.expect("the server answers");
            assert_ne!(read, 0, "the server hung up");
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut reply = vec![0; length.and_then(|length| length.parse().ok()).expect("a length")];
        self.stream.read_exact(&mut reply).await.expect("a whole reply");
        assert!(head.starts_with("HTTP/1.1 200"), "{head}{}", String::from_utf8_lossy(&reply));
        reply
    }
}

pub async fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).await.expect("the server takes a connection");
    stream.set_nodelay(true).expect("a TCP socket has that option");
    stream
}
