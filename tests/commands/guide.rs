//! The guide and the page on testing quote only code that the tests compile.

use crate::in_repository;

fn lines(text: &str) -> Vec<&str> {
    text.lines().map(|line| line.trim().trim_start_matches("///").trim()).collect()
}

/// Each block of Rust begins with a comment that names its file, and `// ...` marks a gap.
#[test]
fn every_block_of_rust_is_in_the_file_that_it_names() {
    let read = |file: &str| std::fs::read_to_string(in_repository(file)).expect(file);
    let guide = read("docs/adding-a-game.md") + &read("docs/testing.md");
    let blocks: Vec<&str> =
        guide.split("```rust").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let block = lines(block.trim());
        let file = block[0].strip_prefix("// ").expect("a block names no file");
        let source = read(file);
        let mut rest = &lines(&source)[..];
        for part in block[1..].split(|&line| line == "// ...").filter(|part| !part.is_empty()) {
            let at = rest.windows(part.len()).position(|found| found == part);
            rest =
                &rest[at.unwrap_or_else(|| panic!("{file} no longer has:\n{}", part.join("\n")))..];
        }
    }
}
