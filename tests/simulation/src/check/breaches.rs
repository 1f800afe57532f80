/// What is wrong, in words.
pub type Breaches = Vec<String>;

/// Notes a breach unless the condition holds.
macro_rules! hold {
    ($breaches:expr, $condition:expr, $($what:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            $breaches.push(format!($($what)+));
        }
    };
}
pub(super) use hold;
