//! The smallest workbook that spreadsheet programs would open.

use jiff::civil::{DateTime, date};

pub enum Cell {
    Text(String),
    Number(f64),
    Bool(bool),
    Date(DateTime),
    /// Merged with the cell above.
    Merged,
}

/// A sheet whose name begins with a dot is hidden.
pub fn workbook(sheets: &[(&str, Vec<Vec<Cell>>)]) -> Vec<u8> {
    zip(&parts(sheets))
}

pub fn parts(sheets: &[(&str, Vec<Vec<Cell>>)]) -> Vec<(String, String)> {
    const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id, kind, to: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{OFFICE}/{kind}" Target="{to}"/>"#)
    };
    let (mut names, mut links, mut files) = (String::new(), String::new(), Vec::new());
    for (id, (name, rows)) in (1..).zip(sheets) {
        let state = if name.starts_with('.') { "hidden" } else { "visible" };
        names += &format!(r#"<sheet name="{name}" state="{state}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/sheet{id}.xml"));
        let merged = merged(rows);
        let rows: String = (1..).zip(rows).map(|(number, cells)| row(number, cells)).collect();
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData>{merged}</worksheet>");
        files.push((format!("xl/worksheets/sheet{id}.xml"), sheet));
    }
    let styles = r#"<cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs>"#;
    let root = link(0, "officeDocument", "xl/workbook.xml");
    let parts = [
        ("_rels/.rels", format!("<Relationships>{root}</Relationships>")),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>")),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{OFFICE}"><sheets>{names}</sheets></workbook>"#),
        ),
    ];
    files.extend(parts.map(|(name, xml)| (name.to_owned(), xml)));
    files
}

fn merged(rows: &[Vec<Cell>]) -> String {
    let mut areas = String::new();
    for (above, cells) in rows.iter().enumerate() {
        for (at, column) in (0..cells.len()).zip('A'..) {
            let is_merged = |row: &&Vec<Cell>| matches!(row.get(at), Some(Cell::Merged));
            let (top, below) = (above + 1, rows[above + 1..].iter().take_while(is_merged).count());
            if below > 0 && !is_merged(&cells) {
                areas += &format!(r#"<mergeCell ref="{column}{top}:{column}{}"/>"#, top + below);
            }
        }
    }
    format!("<mergeCells>{areas}</mergeCells>")
}

fn row(number: usize, cells: &[Cell]) -> String {
    let cell = |(column, cell): (char, &Cell)| {
        let rest = match cell {
            Cell::Text(text) => {
                let text = text.replace('&', "&amp;").replace('<', "&lt;");
                format!(r#"t="inlineStr"><is><t>{text}</t></is>"#)
            }
            Cell::Merged => ">".to_owned(),
            Cell::Number(value) => format!("><v>{value}</v>"),
            Cell::Bool(value) => format!(r#"t="b"><v>{}</v>"#, u8::from(*value)),
            Cell::Date(moment) => {
                let seconds = moment.duration_since(date(1899, 12, 30).into()).as_secs_f64();
                format!(r#"s="1"><v>{:.10}</v>"#, seconds / 86_400.0)
            }
        };
        format!(r#"<c r="{column}{number}" {rest}</c>"#)
    };
    format!(r#"<row r="{number}">{}</row>"#, ('A'..).zip(cells).map(cell).collect::<String>())
}

/// Without compression.
pub fn zip(files: &[(String, String)]) -> Vec<u8> {
    let (short, long) = (|n: usize| (n as u16).to_le_bytes(), |n: usize| (n as u32).to_le_bytes());
    let (mut body, mut directory) = (Vec::new(), Vec::new());
    for (name, text) in files {
        let mut crc = flate2::Crc::new();
        crc.update(text.as_bytes());
        let (crc, size, name) = (crc.sum().to_le_bytes(), long(text.len()), name.as_bytes());
        let facts = [&short(20)[..], &[0; 8], &crc, &size, &size, &short(name.len()), &[0; 2]];
        let (facts, offset) = (facts.concat(), long(body.len()));
        directory.extend([b"PK\x01\x02", &short(20)[..], &facts, &[0; 10], &offset, name].concat());
        body.extend([b"PK\x03\x04", &facts[..], name, text.as_bytes()].concat());
    }
    let (count, size, offset) = (short(files.len()), long(directory.len()), long(body.len()));
    [&body[..], &directory, b"PK\x05\x06", &[0; 4], &count, &count, &size, &offset, &[0; 2]]
        .concat()
}
