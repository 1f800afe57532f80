//! Progress bars. They show only on a terminal, and go when they are dropped.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(doing: &'static str, total: usize) -> ProgressBar {
    styled(ProgressBar::new(total as u64), doing, "{msg} {wide_bar} {pos}/{len}, {eta} left")
}

/// For work whose size is not known beforehand.
pub fn counter(doing: &'static str) -> ProgressBar {
    styled(ProgressBar::no_length(), doing, "{spinner} {msg}: {pos}")
}

/// For work that cannot be counted.
pub fn spinner(doing: &'static str) -> ProgressBar {
    styled(ProgressBar::no_length(), doing, "{spinner} {msg}")
}

fn styled(bar: ProgressBar, doing: &'static str, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    let bar = bar.with_style(style).with_message(doing).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(std::time::Duration::from_millis(120));
    bar
}

/// "1 game", "2 games".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
