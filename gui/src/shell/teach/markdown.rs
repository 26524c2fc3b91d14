//! Markdown, read into the few kinds of block that rules and lessons use.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Span {
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    /// The name of the icon that stands for the text.
    pub icon: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Paragraph,
    Heading(usize),
    /// A list's item, with its bullet or number.
    Item(String),
    /// Rows of cells, the headings first.
    Table(Vec<Vec<Vec<Span>>>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Block {
    pub kind: Kind,
    /// How many lists it is in.
    pub depth: usize,
    pub spans: Vec<Span>,
}

impl Block {
    /// All its words, for searching.
    pub fn text(&self) -> String {
        let words =
            |spans: &Vec<Span>| spans.iter().map(|span| span.text.as_str()).collect::<String>();
        match &self.kind {
            Kind::Table(rows) => {
                parlour_framework::text::join(rows.iter().flatten().map(words), " ")
            }
            _ => words(&self.spans),
        }
    }

    /// Whether the rule or the section with that number starts here.
    pub fn starts_rule(&self, number: &str) -> bool {
        let opening =
            self.spans.first().filter(|span| span.bold || matches!(self.kind, Kind::Heading(_)));
        opening
            .and_then(|span| span.text.split_whitespace().next())
            .is_some_and(|word| word.trim_end_matches('.') == number)
    }
}

pub(super) fn parse(markdown: &str) -> Vec<Block> {
    let mut reading = Reading::default();
    Parser::new_ext(markdown, Options::ENABLE_TABLES).for_each(|event| reading.take(event));
    reading.close();
    reading.blocks
}

#[derive(Default)]
struct Reading {
    blocks: Vec<Block>,
    open: Block,
    /// The style of the text to come.
    style: Span,
    /// For each list that is open, its next number if it has numbers.
    lists: Vec<Option<u64>>,
    rows: Vec<Vec<Vec<Span>>>,
}

impl Reading {
    fn take(&mut self, event: Event<'_>) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) | Event::InlineHtml(text) => self.write(&text, false),
            Event::Code(text) => self.write(&text, true),
            Event::SoftBreak => self.write(" ", false),
            Event::HardBreak => self.write("\n", false),
            _ => {}
        }
    }

    fn write(&mut self, text: &str, code: bool) {
        self.open.spans.push(Span {
            text: text.to_owned(),
            code: code || self.style.code,
            ..self.style.clone()
        });
    }

    fn close(&mut self) {
        if !self.open.spans.is_empty() || matches!(self.open.kind, Kind::Table(_)) {
            self.blocks.push(Block { depth: self.lists.len(), ..std::mem::take(&mut self.open) });
        }
    }

    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Strong => self.style.bold = true,
            Tag::Emphasis => self.style.italic = true,
            Tag::Image { dest_url, .. } => {
                self.style.icon = dest_url.strip_prefix("icon:").map(str::to_owned)
            }
            Tag::Heading { level, .. } => self.open.kind = Kind::Heading(level as usize),
            Tag::CodeBlock(_) => {
                self.close();
                self.style.code = true;
            }
            Tag::List(first) => {
                self.close();
                self.lists.push(first);
            }
            Tag::Item => {
                let number = self
                    .lists
                    .last_mut()
                    .and_then(Option::as_mut)
                    .map(|next| std::mem::replace(next, *next + 1));
                self.open.kind =
                    Kind::Item(number.map_or("•".to_owned(), |number| format!("{number}.")));
            }
            Tag::Table(_) => self.close(),
            Tag::TableHead | Tag::TableRow => {
                self.style.bold = self.rows.is_empty();
                self.rows.push(Vec::new());
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.style.bold = false,
            TagEnd::Emphasis => self.style.italic = false,
            TagEnd::Image => {
                if self.open.spans.last().is_none_or(|last| last.icon != self.style.icon) {
                    self.write("", false);
                }
                self.style.icon = None;
            }
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::TableCell => self
                .rows
                .last_mut()
                .into_iter()
                .for_each(|row| row.push(std::mem::take(&mut self.open.spans))),
            TagEnd::Table => {
                self.open.kind = Kind::Table(std::mem::take(&mut self.rows));
                self.style = Span::default();
                self.close();
            }
            TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::CodeBlock => {
                self.style = Span::default();
                self.close();
            }
            _ => {}
        }
    }
}
