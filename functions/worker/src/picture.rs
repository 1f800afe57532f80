//! Turns a chart into the PNG that Discord shows.

use anyhow::{Context, Result};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree},
};

/// Pixels to each unit of a chart: sharp on a phone's dense screen.
pub(crate) const SCALE: f32 = 2.5;
const REGULAR: FontKey = FontKey(0);
const BOLD: FontKey = FontKey(1);

/// Renders one of the `charts` crate's pictures, off the threads that wait for I/O.
pub async fn png(svg: String) -> Result<Vec<u8>> {
    tokio::task::spawn_blocking(move || render(&svg, SCALE)).await?
}

/// A PNG with `scale` pixels to each unit.
pub fn render(svg: &str, scale: f32) -> Result<Vec<u8>> {
    let tree = parse(svg)?;
    let size = tree.size().to_int_size().scale_by(scale);
    let pixmap = size.and_then(|size| Pixmap::new(size.width(), size.height()));
    let mut pixmap = pixmap.context("the picture has no size")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap.encode_png()?)
}

/// Draws at one pixel to a unit, over what is there.
pub(crate) fn draw_over(svg: &str, pixmap: &mut Pixmap) -> Result<()> {
    resvg::render(&parse(svg)?, Transform::identity(), &mut pixmap.as_mut());
    Ok(())
}

fn parse(svg: &str) -> Result<Tree> {
    let fonts = Resolvers { font: &DejaVu, ..Resolvers::default() };
    Ok(Tree::from_str(svg, &Options::default(), &fonts)?)
}

/// Lambda has no fonts, so all text is set in this one, which has Latin, Cyrillic and stars.
struct DejaVu;

impl FontResolver for DejaVu {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(if font.weight() > 500 { BOLD } else { REGULAR })
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        use dejavu::sans_condensed::{bold, regular};
        Some(FontData::new(if key == BOLD { bold() } else { regular() }, 0))
    }
}
