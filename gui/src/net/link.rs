//! Servers' addresses and the links that players send each other.

use std::fmt::{self, Debug, Display};
use std::net::IpAddr;
use std::str::FromStr;

use parlour_framework::tr;
use reqwest::Url;
use serde::{Deserialize, Serialize};

const LONGEST_TEXT: usize = 4096;
const LONGEST_WORD: usize = 200;

/// Why pasted text is no link. It never repeats the text, which may hold a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{}", tr!("That is not a web address. A table's link looks like https://example.org/t/TABLE"))]
    NotAnAddress,
    #[error("{}", tr!("The text holds more than one link. Paste only one"))]
    Several,
    #[error("{}", tr!("The address must begin with http:// or https://"))]
    Scheme,
    #[error("{}", tr!("The address must not hold a user name or a password"))]
    Password,
    #[error("{}", tr!("The address names no table. A table's link ends in /t/ and the table's id"))]
    NoTable,
    #[error("{}", tr!("The link is cut short or mistyped. Copy it again, whole"))]
    Damaged,
    #[error("{}", tr!("The link has its secret after a ?, where servers log it. It belongs after a #"))]
    SecretInQuery,
}

/// A token or a seat's key. It is left out of `Debug` output.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(String);

impl Secret {
    pub fn new(secret: impl Into<String>) -> Self {
        Self(secret.into())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(secret)")
    }
}

/// Where a server is, in one spelling: `https://example.org`, with a port or a path if it has one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Origin(String);

impl Origin {
    /// Whether calls to it are encrypted.
    pub fn is_secure(&self) -> bool {
        self.0.starts_with("https:")
    }

    /// Whether it can be reached only from this computer.
    pub fn is_loopback(&self) -> bool {
        let url = Url::parse(&self.0).ok();
        let host = url.as_ref().and_then(Url::host_str).unwrap_or_default();
        let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
        host == "localhost" || ip.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
    }

    /// The address without its scheme, as a list shows it.
    pub fn short(&self) -> &str {
        self.0.split_once("://").map_or(&self.0, |(_, rest)| rest)
    }

    fn of(url: &Url, path: &[&str]) -> Self {
        let path: String = path.iter().flat_map(|segment| ["/", segment]).collect();
        Self(url.origin().ascii_serialization() + &path)
    }
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Reads an address as it is typed, or takes the server from any [`Link`].
impl FromStr for Origin {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        match text.parse::<Link>() {
            Ok(link) => Ok(link.origin().clone()),
            Err(LinkError::NoTable) => address_in(text).map(|url| Self::of(&url, &segments(&url))),
            Err(error) => Err(error),
        }
    }
}

impl TryFrom<String> for Origin {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, LinkError> {
        text.parse()
    }
}

/// What a pasted link leads to. It displays as the link, secret and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// `ORIGIN/t/TABLE`, or for one seat `ORIGIN/t/TABLE#seat=KEY`.
    Table { origin: Origin, table: String, seat_key: Option<Secret> },
    /// `ORIGIN/me#token=TOKEN`, which carries a player to another device.
    Identity { origin: Origin, token: Secret },
}

impl Link {
    /// The link that anyone at the table may pass on.
    pub fn to_table(origin: &Origin, table: &str) -> Self {
        Self::Table { origin: origin.clone(), table: table.to_owned(), seat_key: None }
    }

    pub fn origin(&self) -> &Origin {
        let (Self::Table { origin, .. } | Self::Identity { origin, .. }) = self;
        origin
    }
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table { origin, table, seat_key: None } => write!(f, "{origin}/t/{table}"),
            Self::Table { origin, table, seat_key: Some(key) } => {
                write!(f, "{origin}/t/{table}#seat={}", key.expose())
            }
            Self::Identity { origin, token } => write!(f, "{origin}/me#token={}", token.expose()),
        }
    }
}

/// Finds the link in text as it comes from a chat or a letter: among words, in brackets or quotes,
/// before a full stop, without its scheme, or with a tracker's query added.
impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let url = address_in(text)?;
        if url.query_pairs().any(|(key, _)| key == "token" || key == "seat") {
            return Err(LinkError::SecretInQuery);
        }
        let is = |segment: &str, word: &str| segment.eq_ignore_ascii_case(word);
        match segments(&url).as_slice() {
            [path @ .., t, table] if is(t, "t") => Ok(Self::Table {
                origin: Origin::of(&url, path),
                table: word(table)?.to_ascii_lowercase(),
                seat_key: secret(&url, "seat")?,
            }),
            [path @ .., me] if is(me, "me") => Ok(Self::Identity {
                origin: Origin::of(&url, path),
                token: secret(&url, "token")?.ok_or(LinkError::Damaged)?,
            }),
            [.., t] if is(t, "t") => Err(LinkError::Damaged),
            _ => Err(LinkError::NoTable),
        }
    }
}

fn segments(url: &Url) -> Vec<&str> {
    url.path().split('/').filter(|segment| !segment.is_empty()).collect()
}

/// An id or a secret, which goes into a path or a header as it is.
pub(super) fn word(text: &str) -> Result<&str, LinkError> {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    let fits = (1..=LONGEST_WORD).contains(&text.len()) && text.bytes().all(plain);
    if fits { Ok(text) } else { Err(LinkError::Damaged) }
}

/// The value of `#key=value`. Any other fragment means that the link was damaged on its way.
fn secret(url: &Url, key: &str) -> Result<Option<Secret>, LinkError> {
    let Some(fragment) = url.fragment().filter(|fragment| !fragment.is_empty()) else {
        return Ok(None);
    };
    match fragment.split_once('=') {
        Some((found, value)) if found.eq_ignore_ascii_case(key) => {
            Ok(Some(Secret::new(word(value)?)))
        }
        _ => Err(LinkError::Damaged),
    }
}

/// The one web address in the text.
fn address_in(text: &str) -> Result<Url, LinkError> {
    if text.len() > LONGEST_TEXT {
        return Err(LinkError::NotAnAddress);
    }
    // Chat programs put invisible marks into long words, to break lines there.
    let text = text.replace(['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{feff}'], "");
    let words: Vec<&str> = text
        .split(|letter: char| {
            letter.is_whitespace() || "<>()\"'`|“”‘’«»，。、「」（）".contains(letter)
        })
        .map(|word| word.trim_matches(|letter: char| ".,;!?*".contains(letter)))
        .filter(|word| !word.is_empty())
        .collect();
    let marked = |marks: &[&str]| -> Vec<&str> {
        words.iter().copied().filter(|word| marks.iter().any(|mark| word.contains(mark))).collect()
    };
    let mut found = marked(&["://"]);
    if found.is_empty() {
        found = if words.len() == 1 { words.clone() } else { marked(&["/t/", "/me#"]) };
    }
    let mut urls = found.into_iter().map(parse_address).collect::<Result<Vec<Url>, _>>()?;
    urls.dedup();
    match urls.pop() {
        Some(url) if urls.is_empty() => Ok(url),
        Some(_) => Err(LinkError::Several),
        None => Err(LinkError::NotAnAddress),
    }
}

fn parse_address(word: &str) -> Result<Url, LinkError> {
    // Square brackets are Markdown's, unless they hold an IPv6 address.
    let word = word.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(word);
    let parse = |scheme: &str, rest: &str| {
        Url::parse(&format!("{scheme}://{rest}")).map_err(|_| LinkError::NotAnAddress)
    };
    let url = match word.split_once("://") {
        Some((before, rest)) => {
            let scheme = before.rsplit(|letter: char| !letter.is_ascii_alphabetic()).next();
            match scheme.unwrap_or_default().to_ascii_lowercase().as_str() {
                "http" | "ws" => parse("http", rest)?,
                "https" | "wss" => parse("https", rest)?,
                _ => return Err(LinkError::Scheme),
            }
        }
        None if has_no_certificate(&parse("https", word)?) => parse("http", word)?,
        None => parse("https", word)?,
    };
    if url.username().is_empty() && url.password().is_none() {
        Ok(url)
    } else {
        Err(LinkError::Password)
    }
}

/// Whether an address given without a scheme is a bare `parlour serve`, not a public site.
fn has_no_certificate(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default();
    let is_number = host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    is_number || url.port().is_some() || !host.contains('.') || host.ends_with(".local")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, LinkError> {
        text.parse::<Link>().map(|link| link.to_string())
    }

    #[test]
    fn a_link_is_found_however_it_is_pasted() {
        for text in [
            "https://example.org/t/abc123",
            "  https://example.org/t/abc123/\r\n",
            "Join me at https://example.org/t/abc123, tonight!",
            "Table:https://example.org/t/abc123.",
            "<https://example.org/t/abc123>",
            "“https://example.org/t/abc123”",
            "「https://example.org/t/abc123」",
            "卓（https://example.org/t/abc123）、今夜",
            "**https://example.org/t/abc123**",
            "[our game](https://example.org/t/abc123)",
            "[https://example.org/t/abc123](https://example.org/t/abc123)",
            "HTTPS://EXAMPLE.ORG/T/ABC123",
            "https://example.org:443/t/abc\u{200b}123?fbclid=x#",
            "example.org/t/abc123",
            "come to example.org/t/abc123 now",
            "wss://example.org/t/abc123",
        ] {
            assert_eq!(read(text).as_deref(), Ok("https://example.org/t/abc123"), "{text}");
        }
    }

    #[test]
    fn ports_paths_and_secrets_are_kept() {
        for link in [
            "http://[::1]:7878/t/abc",
            "https://example.org/games/parlour/t/abc",
            "https://example.org/t/abc#seat=K-e_y",
            "https://example.org/me#token=T0ken",
        ] {
            assert_eq!(read(link).as_deref(), Ok(link));
        }
        for bare in ["192.168.1.5:7878/t/a", "[::1]:7878/t/a", "attic/t/a", "attic.local/t/a"] {
            assert_eq!(read(bare), Ok(format!("http://{bare}")));
        }
    }

    #[test]
    fn what_is_no_link_is_refused_with_its_cause() {
        for (text, error) in [
            ("", LinkError::NotAnAddress),
            ("see you tonight", LinkError::NotAnAddress),
            ("http://", LinkError::NotAnAddress),
            ("https://a.org/t/x https://a.org/t/y", LinkError::Several),
            ("file:///t/abc", LinkError::Scheme),
            ("https://robin:pw@a.org/t/x", LinkError::Password),
            ("https://a.org", LinkError::NoTable),
            ("https://a.org/t/", LinkError::Damaged),
            ("https://a.org/t/x%2Fy", LinkError::Damaged),
            ("https://a.org/t/ab…", LinkError::Damaged),
            ("https://a.org/t/x#seat=", LinkError::Damaged),
            ("https://a.org/t/x#se", LinkError::Damaged),
            ("https://a.org/me", LinkError::Damaged),
            ("https://a.org/me?token=abc", LinkError::SecretInQuery),
        ] {
            assert_eq!(read(text), Err(error), "{text}");
        }
    }

    #[test]
    fn a_server_has_one_spelling() {
        for text in ["Example.org", "https://example.org:443/", "https://example.org/t/abc"] {
            assert_eq!(text.parse::<Origin>().unwrap().to_string(), "https://example.org");
        }
        assert_eq!("localhost:7878".parse::<Origin>().unwrap().short(), "localhost:7878");
    }

    #[test]
    fn debug_output_holds_no_secret() {
        let link: Link = "https://example.org/me#token=T0ken".parse().unwrap();
        assert!(!format!("{link:?}").contains("T0ken"));
    }
}
