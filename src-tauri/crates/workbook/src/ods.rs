//! OpenDocument's workbooks. calamine writes out every repeated row and column at once, so they are counted first.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Data, DataType, Ods, OdsError, Reader, SheetVisible};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::number;
use crate::sheet::{Result, Sheet, Tally, WorkbookError, truth, unreadable};

/// How each number and date looks, by its sheet, row and column from 0. The file says so, but calamine gives only values.
type Looks = HashMap<(usize, usize, usize), String>;

type Xml<'a> = quick_xml::Reader<&'a [u8]>;

pub(crate) fn read(bytes: &[u8], content: &[u8]) -> Result<Vec<Sheet>> {
    let mut looks = measure(content)?;
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
        OdsError::Password => WorkbookError::OldOrLocked,
        _ => WorkbookError::Unreadable,
    })?;
    let (mut sheets, all) = (Vec::new(), workbook.sheets_metadata().to_vec());
    for (place, sheet) in all.iter().enumerate().filter(|(_, sheet)| sheet.visible == SheetVisible::Visible) {
        // calamine finds a sheet by its name.
        if all.iter().filter(|other| other.name == sheet.name).count() > 1 {
            return Err(WorkbookError::Unreadable);
        }
        let range = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let cells = range.used_cells().map(|(row, column, value)| {
            let (row, column) = (top as usize + row, left as usize + column);
            ((row, column), shown(value, looks.remove(&(place, row, column))), value.get_bool())
        });
        sheets.push(Sheet::new(sheet.name.clone(), cells.filter(|(_, text, _)| text.as_deref() != Some("")).collect()));
    }
    Ok(sheets)
}

fn shown(value: &Data, look: Option<String>) -> Option<String> {
    match value {
        Data::String(text) => Some(text.clone()),
        Data::Bool(value) => Some(truth(*value)),
        Data::Float(value) => look.or_else(|| Some(number::plain(*value))),
        Data::DateTimeIso(text) | Data::DurationIso(text) => look.or_else(|| Some(text.clone())),
        _ => None,
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>> {
    Ok(tag.try_get_attribute(name).map_err(unreadable)?.map(|attribute| attribute.value.into_owned()))
}

fn count(tag: &BytesStart, name: &str) -> Result<usize> {
    attribute(tag, name)?
        .map_or(Ok(1), |count| count.parse().ok().filter(|&count| count > 0).ok_or(WorkbookError::Unreadable))
}

fn measure(content: &[u8]) -> Result<Looks> {
    let mut xml = Xml::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut tally, mut looks) = (Tally::default(), Looks::new());
    // The sheets so far, and in the present one the rows and the columns that the next cell stands for.
    let (mut sheets, mut rows, mut columns) = (0_usize, 0..0_usize, 0..0_usize);
    let mut is_in_sheet = false;
    loop {
        let tag = match xml.read_event().map_err(unreadable)? {
            Event::Start(tag) => tag,
            Event::End(tag) => {
                is_in_sheet &= tag.name().as_ref() != "table:table";
                continue;
            }
            Event::Eof => return Ok(looks),
            _ => continue,
        };
        match tag.name().as_ref() {
            "table:table" if is_in_sheet => return Err(WorkbookError::Unreadable),
            "table:table" if attribute(&tag, "table:name")?.is_some() => {
                tally.next_sheet()?;
                (sheets, rows, is_in_sheet) = (sheets + 1, 0..0, true);
            }
            _ if !is_in_sheet => {}
            "table:table-row" => {
                rows = rows.end..rows.end.saturating_add(count(&tag, "table:number-rows-repeated")?);
                columns = 0..0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                columns = columns.end..columns.end.saturating_add(count(&tag, "table:number-columns-repeated")?);
                let (look, size) = inside_cell(&mut xml, &tag)?;
                // A cell with nothing but a style often repeats to the end of the sheet, and costs nothing.
                if !["office:", "calcext:", "table:formula"].iter().any(|start| tag.attributes_raw().contains(start)) {
                    continue;
                }
                tally.reach(rows.end, columns.end)?;
                tally.bytes(size.saturating_mul(rows.len() * columns.len()))?;
                if !look.is_empty() && attribute(&tag, "office:value-type")?.is_some_and(|kind| kind != "string") {
                    let places = rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)));
                    looks.extend(places.map(|(row, column)| ((sheets - 1, row, column), look.clone())));
                }
            }
            _ => {}
        }
    }
}

/// Reads to a cell's end. Gives its text without any comment, and at least the bytes that calamine will keep of it.
fn inside_cell(xml: &mut Xml, cell: &BytesStart) -> Result<(String, usize)> {
    let (mut text, mut size) = (String::new(), cell.len());
    let (mut depth, mut is_shown) = (0_usize, false);
    loop {
        let event = xml.read_event().map_err(unreadable)?;
        size = size.saturating_add(event.len());
        match event {
            Event::Start(tag) if tag.name().as_ref().starts_with("table:table") => {
                return Err(WorkbookError::Unreadable);
            }
            Event::Start(tag) if tag.name().as_ref() == "table:covered-table-cell" => {
                return Err(WorkbookError::Unreadable);
            }
            Event::Start(tag) => {
                if tag.name().as_ref() == "text:s" {
                    size = size.saturating_add(count(&tag, "text:c")?);
                    text.extend(is_shown.then_some(' '));
                }
                is_shown |= depth == 0 && tag.name().as_ref() == "text:p";
                depth += 1;
            }
            Event::End(_) if depth == 0 => return Ok((text, size)),
            Event::End(_) => {
                depth -= 1;
                is_shown &= depth > 0;
            }
            Event::Text(words) if is_shown => text.push_str(&words),
            Event::GeneralRef(name) if is_shown => {
                text.push_str(&unescape(&format!("&{};", &*name)).map_err(unreadable)?)
            }
            Event::Eof => return Err(WorkbookError::Unreadable),
            _ => {}
        }
    }
}
