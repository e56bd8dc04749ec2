//! Excel's workbooks. Cells are taken one at a time, so an empty stretch of a sheet takes no room.

use std::io::Cursor;

use calamine::{DataRef, DataType, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use crate::number;
use crate::sheet::{Result, Sheet, Tally, truth, unreadable};

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut tally, mut sheets) = (Tally::default(), Vec::new());
    for sheet in workbook.sheets_metadata().to_vec() {
        tally.next_sheet()?;
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
        let mut cells = Vec::new();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let text = shown(cell.get_value(), format.map_or("General", |format| &format.format_code));
            if text.as_deref() == Some("") {
                continue;
            }
            let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
            tally.reach(row.saturating_add(1), column.saturating_add(1))?;
            // Many cells can share one long string, and a damaged sheet can fill one cell many times.
            tally.bytes(text.as_ref().map_or(0, String::len) + 16)?;
            cells.push(((row, column), text, cell.get_value().get_bool()));
        }
        sheets.push(Sheet::new(sheet.name, cells));
    }
    Ok(sheets)
}

fn shown(value: &DataRef, format: &str) -> Option<String> {
    match value {
        DataRef::Empty => Some(String::new()),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => Some(text.clone()),
        DataRef::SharedString(text) => Some((*text).to_owned()),
        DataRef::Bool(value) => Some(truth(*value)),
        DataRef::Int(value) => number::shown(*value as f64, format),
        DataRef::Float(value) => number::shown(*value, format),
        DataRef::DateTime(value) => date(value, format),
        DataRef::Error(_) => None,
    }
}

/// A whole date, or a time of day. A day with no year is most often what Excel made of "3/4", and is not taken.
fn date(value: &ExcelDateTime, format: &str) -> Option<String> {
    if value.is_duration() || !(0.0..3e6).contains(&value.as_f64()) {
        return None;
    }
    let (year, month, day, hour, minute, second, _) = value.to_ymd_hms_milli();
    let has = |letter: char| format.contains([letter, letter.to_ascii_uppercase()]);
    let date = format!("{year:04}-{month:02}-{day:02}");
    let time = format!("{hour}:{minute:02}{}", if second > 0 { format!(":{second:02}") } else { String::new() });
    match (has('y'), has('d'), has('h')) {
        (true, true, false) => Some(date),
        (true, true, true) => Some(format!("{date} {time}")),
        (false, false, true) => Some(time),
        _ => None,
    }
}
