//! Where a page of standings ends, as an address tells it.

use std::{fmt, str::FromStr};

use league::standings;

#[derive(Clone, Copy)]
pub struct PageCursor(pub standings::LadderCursor);

impl fmt::Display for PageCursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([rating, wins, games], player) = self.0;
        write!(f, "{}-{}-{games}-{player}", u32::MAX - rating, u32::MAX - wins)
    }
}

impl FromStr for PageCursor {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.splitn(4, '-');
        let mut number = || parts.next().unwrap_or_default().parse::<u32>();
        let order = [u32::MAX - number()?, u32::MAX - number()?, number()?];
        Ok(Self((order, parts.next().unwrap_or_default().parse()?)))
    }
}
