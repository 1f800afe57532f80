use anstream::println;
use anyhow::Result;

pub enum Finding {
    Fine(String),
    /// Worth knowing, but the bot works.
    Note(String),
    /// What is wrong, then how to mend it.
    Problem(String),
}

/// Prints findings as they come, since some checks take a while.
#[derive(Default)]
pub struct Report {
    pub problems: usize,
}

impl Report {
    /// A check that could not be made is a problem too, and does not stop the others.
    pub fn add(&mut self, topic: &str, outcome: Result<impl IntoIterator<Item = Finding>>) {
        match outcome {
            Ok(findings) => findings.into_iter().for_each(|finding| self.print(topic, finding)),
            Err(error) => self.print(topic, Finding::Problem(format!("{error:#}"))),
        }
    }

    pub fn print(&mut self, topic: &str, finding: Finding) {
        self.problems += usize::from(matches!(finding, Finding::Problem(_)));
        let (mark, text) = match finding {
            Finding::Fine(text) => ("ok", text),
            Finding::Note(text) => ("note", text),
            Finding::Problem(text) => ("PROBLEM", text),
        };
        println!("{mark:<8}{topic:<13}{text}");
    }
}
