//! Capital letters as pen strokes, so that badges need no font file.

use resvg::tiny_skia::{Path, PathBuilder};

/// The strokes of a letter on a grid 4 wide and 8 tall.
pub fn strokes(letter: char) -> Option<Path> {
    let mut path = PathBuilder::new();
    for step in steps(letter)?.split(' ') {
        let (verb, digits) = step.split_at(1);
        let numbers: Vec<_> = digits.bytes().map(|digit| f32::from(digit - b'0')).collect();
        match (verb, numbers.as_slice()) {
            ("M", &[x, y]) => path.move_to(x, y),
            ("L", &[x, y]) => path.line_to(x, y),
            ("Q", &[via_x, via_y, x, y]) => path.quad_to(via_x, via_y, x, y),
            _ => return None,
        }
    }
    path.finish()
}

/// As in SVG paths, with one digit for each coordinate.
fn steps(letter: char) -> Option<&'static str> {
    Some(match letter {
        'A' => "M08 L02 Q0020 Q4042 L48 M05 L45",
        'B' => "M04 L24 Q4446 Q4828 L08 L00 L20 Q4042 Q4424",
        'C' => "M41 Q4020 Q0002 L06 Q0828 Q4847",
        'D' => "M00 L08 L18 Q4845 L43 Q4010 L00",
        'E' => "M40 L00 L08 L48 M04 L34",
        'F' => "M40 L00 L08 M04 L34",
        'G' => "M41 Q4020 Q0002 L06 Q0828 Q4846 L44 L34",
        'H' => "M00 L08 M40 L48 M04 L44",
        'I' => "M20 L28 M10 L30 M18 L38",
        'J' => "M20 L40 L46 Q4828 Q0806",
        'K' => "M00 L08 M40 L14 L48 M04 L14",
        'L' => "M00 L08 L48",
        'M' => "M08 L00 L24 L40 L48",
        'N' => "M08 L00 L48 L40",
        'O' => "M20 Q0002 L06 Q0828 Q4846 L42 Q4020",
        'P' => "M08 L00 L20 Q4042 L43 Q4525 L05",
        'R' => "M08 L00 L20 Q4042 Q4424 L04 M24 L48",
        'S' => "M41 Q4020 Q0002 Q0324 Q4546 Q4828 Q0807",
        'T' => "M00 L40 M20 L28",
        'U' => "M00 L06 Q0828 Q4846 L40",
        'V' => "M00 L28 L40",
        'W' => "M00 L08 L24 L48 L40",
        'Y' => "M00 L24 L40 M24 L28",
        'Z' => "M00 L40 L08 L48",
        _ => return None,
    })
}
