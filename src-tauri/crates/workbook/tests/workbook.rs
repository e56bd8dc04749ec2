//! Workbooks are read as they look, and hostile ones are refused.

use std::io::{Cursor, Write};

use senet_workbook::{CELL_LIMIT, SHEET_LIMIT, Sheet, UNPACKED_LIMIT, WorkbookError, read};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const TOO_LARGE: Result<Vec<Sheet>, WorkbookError> = Err(WorkbookError::TooLargeUnpacked { limit: UNPACKED_LIMIT });
const TOO_MANY: Result<Vec<Sheet>, WorkbookError> = Err(WorkbookError::TooManyCells { most: CELL_LIMIT });

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn xlsx(rows: &str, strings: &str, styles: &str) -> Vec<u8> {
    let link = |kind, target| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    zip(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="Quiz" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/1.xml")),
        ("xl/sharedStrings.xml", &format!("<sst>{strings}</sst>")),
        ("xl/styles.xml", &format!("<styleSheet>{styles}</styleSheet>")),
        ("xl/worksheets/1.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

fn ods(sheets: &[String]) -> Vec<u8> {
    let sheet = |(name, rows)| format!(r#"<table:table table:name="{name}">{rows}</table:table>"#);
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &format!("<document>{}</document>", sheets.iter().enumerate().map(sheet).collect::<String>())),
    ])
}

fn ods_row(repeats: usize, cells: &str) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
}

fn ods_cell(repeats: usize, value: &str, text: &str) -> String {
    format!(
        r#"<table:table-cell table:number-columns-repeated="{repeats}" {value}><text:p>{text}</text:p></table:table-cell>"#
    )
}

const TEXT: &str = r#"office:value-type="string""#;

/// "NUMBER: cell|cell" for each row of the first sheet. A cell that cannot be shown is "?".
fn rows(workbook: &[u8]) -> Vec<String> {
    let cells = |cells: &[Option<String>]| {
        cells.iter().map(|cell| cell.as_deref().unwrap_or("?")).collect::<Vec<_>>().join("|")
    };
    read(workbook).unwrap()[0].rows.iter().map(|row| format!("{}: {}", row.number, cells(&row.cells))).collect()
}

#[test]
fn excels_cells_are_read_as_they_look() {
    let styles = [0, 9, 14, 16, 20].map(|id| format!(r#"<xf numFmtId="{id}"/>"#)).concat();
    let cells = r#"<row r="2"><c r="B2" t="s"><v>0</v></c><c><f>1+2</f><v>3</v></c><c s="1"><v>0.5</v></c><c t="b"><v>1</v></c></row>
        <row r="4"><c s="2"><v>8344</v></c><c s="3"><v>8344</v></c><c s="4"><v>0.4375</v></c><c t="e"><v>#REF!</v></c></row>
        <row r="1048576"><c r="XFD1048576" s="1"/></row>"#;
    let workbook = xlsx(cells, "<si><t>Zoë &amp; I</t></si>", &format!("<cellXfs>{styles}</cellXfs>"));
    assert_eq!(rows(&workbook), ["2: |Zoë & I|3|50%|True", "4: 1922-11-04|?|10:30|?"]);
    assert_eq!(read(&workbook).unwrap()[0].rows[0].truths, [(4, true)].into());
}

#[test]
fn open_documents_cells_are_read_as_they_look_and_empty_repeats_cost_nothing() {
    let cells = [
        ods_cell(1, "", ""),
        ods_cell(2, r#"office:value-type="percentage" office:value="0.5""#, "50<text:s/>%"),
        ods_cell(1, r#"office:value-type="date" office:date-value="1922-11-04""#, "4 Nov &apos;22"),
        ods_cell(1, r#"office:value-type="float" office:value="3""#, ""),
        ods_cell(1, TEXT, "Nile"),
        ods_cell(16_000, "", ""),
    ];
    let empty = |repeats| ods_row(repeats, &ods_cell(16_384, "", ""));
    let workbook = ods(&[empty(3) + &ods_row(2, &cells.concat()) + &empty(1_048_000)]);
    assert_eq!(rows(&workbook), [4, 5].map(|row| format!("{row}: |50 %|50 %|4 Nov '22|3|Nile")));
}

#[test]
fn cells_count_up_to_the_farthest_filled_one() {
    let far = |place| xlsx(&format!(r#"<row><c r="{place}"><v>1</v></c></row>"#), "", "");
    assert_eq!(rows(&far("B100000")), ["100000: |1"]);
    assert_eq!([read(&far("B100001")), read(&far("XFD1048576"))], [TOO_MANY; 2]);
    let block = |rows, columns| ods_row(rows, &ods_cell(columns, TEXT, "a"));
    let after_a_gap = ods_row(1_000_000, "") + &block(1, 1);
    for sheets in [vec![block(1_000_000, 16_000)], vec![block(usize::MAX, usize::MAX)], vec![after_a_gap]] {
        assert_eq!(read(&ods(&sheets)), TOO_MANY);
    }
    assert_eq!(read(&ods(&vec![ods_row(99_999, "") + &block(1, 1); 3])), TOO_MANY);
    assert_eq!(read(&ods(&vec![String::new(); 51])), Err(WorkbookError::TooManySheets { most: SHEET_LIMIT }));
}

#[test]
fn text_that_is_used_many_times_counts_each_time() {
    let long = "a".repeat(100_000);
    let shared = xlsx(&r#"<row><c t="s"><v>0</v></c></row>"#.repeat(200), &format!("<si><t>{long}</t></si>"), "");
    let fonts = format!(r#"<fonts><font><name val="{long}"/></font></fonts>"#);
    let styled = xlsx("", "", &format!("{fonts}<cellXfs>{}</cellXfs>", r#"<xf fontId="0"/>"#.repeat(200)));
    let repeated = ods(&[ods_row(20, &ods_cell(10, TEXT, &long))]);
    let spaces = ods(&[ods_row(1000, &ods_cell(1, TEXT, r#"<text:s text:c="30000"/>"#))]);
    assert_eq!([shared, styled, repeated, spaces].map(|workbook| read(&workbook)), [TOO_LARGE; 4]);
}

#[test]
fn an_archive_is_measured_whatever_size_it_states() {
    let mut bomb = xlsx(&" ".repeat(UNPACKED_LIMIT), "", "");
    assert_eq!(read(&bomb), TOO_LARGE);
    let stated = (UNPACKED_LIMIT as u32 + 46).to_le_bytes();
    let places: Vec<_> = (0..bomb.len()).filter(|&place| bomb[place..].starts_with(&stated)).collect();
    assert_eq!(places.len(), 2, "the part's header, and the archive's list");
    places.into_iter().for_each(|place| bomb[place..place + 4].copy_from_slice(&100_u32.to_le_bytes()));
    assert!(read(&bomb).is_err());
}

#[test]
fn other_files_are_refused() {
    let whole = xlsx("", "", "");
    let nested = ods(&[ods_row(1, &ods_cell(1, TEXT, &ods_row(1, "")))]);
    for file in [&whole[..whole.len() / 2], &zip(&[("word/document.xml", "<a/>")]), &nested] {
        assert_eq!(read(file), Err(WorkbookError::Unreadable));
    }
    assert_eq!(read(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), Err(WorkbookError::OldOrLocked));
}
