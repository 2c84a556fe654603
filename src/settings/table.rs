//! Reward tables as CSV, one column per arm. Errors give the row and column as the file has them.

use super::{
    MOST_ARMS,
    draft::quoted,
    number::{self, Mark},
};
use crate::text;
use std::{cell::OnceCell, rc::Rc};

pub const MOST_BYTES: usize = 5_000_000;

/// Headings of a column that only numbers the rows.
const COUNTER_HEADINGS: &str = ",#,s,t,n,no,no.,round,pull,sample,row,index,trial,step,time,id";

/// What spreadsheets and data frames write for a missing number.
const MISSING_MARKS: &str = "na,n/a,null,#n/a,#div/0!,#value!,#num!,#ref!,#name?";

fn is_among(words: &str, cell: &str) -> bool {
    words.split(',').any(|word| word.eq_ignore_ascii_case(cell))
}

#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Rc<Vec<Vec<f64>>>,
    /// What was passed over, for the page to report.
    pub skipped: Vec<String>,
    text: Rc<OnceCell<String>>,
}

impl Table {
    pub fn from_columns(columns: Vec<Vec<f64>>) -> Result<Self, String> {
        if !(2..=MOST_ARMS).contains(&columns.len()) {
            let found = text::counted(columns.len() as f64, "column");
            return Err(format!("the table has {found}. Give one column per arm, from 2 to {MOST_ARMS}."));
        }
        for (column, rewards) in columns.iter().enumerate() {
            for (row, &reward) in rewards.iter().enumerate() {
                number::within_magnitude(reward).map_err(|advice| {
                    bad_cell(
                        row + 1,
                        column,
                        &text::number(reward).replace('∞', &reward.to_string()),
                        &advice,
                    )
                })?;
            }
        }
        Ok(Self { columns: Rc::new(columns), skipped: Vec::new(), text: Rc::default() })
    }

    /// As clean CSV. Kept, since every change of state reports it.
    pub fn text(&self) -> &str {
        self.text.get_or_init(|| write(&self.columns))
    }

    pub fn averages(&self) -> Result<Vec<f64>, String> {
        let average = |(column, rewards): (usize, &Vec<f64>)| {
            if rewards.is_empty() {
                return Err(format!(
                    "column {} is empty, so it has no average. Give means as well.",
                    column + 1
                ));
            }
            let mean = rewards
                .iter()
                .zip(1_u32..)
                .fold(0.0, |mean, (reward, count)| mean + (reward - mean) / f64::from(count));
            // Rounded, so that columns with equal averages do not differ by a gap of 1e-16.
            let scale = rewards.iter().fold(0.0_f64, |scale, reward| scale.max(reward.abs()));
            Ok(if mean.abs() < 1e-13 * scale { 0.0 } else { format!("{mean:.12e}").parse().unwrap_or(mean) })
        };
        self.columns.iter().enumerate().map(average).collect()
    }
}

pub fn check_size(bytes: usize) -> Result<(), String> {
    let advice =
        "the table is larger than the limit of 5 MB. Keep the first rows; the seed supplies the rest.";
    if bytes <= MOST_BYTES { Ok(()) } else { Err(advice.into()) }
}

fn bad_cell(row: usize, column: usize, cell: &str, advice: &str) -> String {
    format!("cannot use {} in row {row}, column {}. {advice}", quoted(cell), column + 1)
}

/// Every digit is kept, so the table reads back exactly.
pub fn write(columns: &[Vec<f64>]) -> String {
    let header = (0..columns.len()).map(|arm| format!("arm {}", text::arm_number(arm))).collect();
    let cell = |column: &Vec<f64>, row: usize| column.get(row).map(f64::to_string).unwrap_or_default();
    let length = columns.iter().map(Vec::len).max().unwrap_or(0);
    let rows = (0..length).map(|row| columns.iter().map(|column| cell(column, row)).collect());
    to_csv(&mut std::iter::once(header).chain(rows))
}

pub fn to_csv(rows: &mut dyn Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    // Writing to memory cannot fail.
    rows.for_each(|row| drop(writer.write_record(row)));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

struct Row {
    line: usize,
    cells: csv::StringRecord,
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// Up to the last filled cell.
    fn width(&self) -> usize {
        (0..self.cells.len()).rfind(|&column| !self.cells[column].is_empty()).map_or(0, |column| column + 1)
    }
}

/// NaN, n/a and 1e999 count, so that they are refused as rewards and not skipped as headings.
fn looks_numeric(cell: &str) -> bool {
    cell.parse::<f64>().is_ok() || is_among(MISSING_MARKS, cell) || number::marked(cell, Mark::Point).is_ok()
}

/// Titles and headings may hold any punctuation, so lines of numbers decide.
fn delimiter(text: &str) -> u8 {
    let is_data = |line: &&str| {
        line.contains(|letter: char| letter.is_ascii_digit())
            && !line.contains(|letter: char| letter.is_alphabetic() && !"eE".contains(letter))
    };
    let data: Vec<&str> = text.lines().filter(is_data).map(|line| line.trim_matches(' ')).collect();
    let found = |delimiter: &u8| match data.as_slice() {
        [] => text.contains(char::from(*delimiter)),
        // A tab beside a comma or semicolon is only padding.
        lines
            if *delimiter == b'\t' && lines.iter().any(|line| line.contains(",\t") || line.contains(';')) =>
        {
            false
        }
        lines => lines.iter().any(|line| line.contains(char::from(*delimiter))),
    };
    b"\t;|, ".iter().copied().find(found).unwrap_or(b',')
}

fn read_rows(text: &str) -> Result<Vec<Row>, String> {
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let delimiter = delimiter(&text);
    if delimiter == b' ' {
        text =
            text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect();
    }
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let cells = record.map_err(|_| "the table is not CSV text.")?;
        // A record's position is that of the empty lines before it.
        let (line, byte) = cells.position().map_or((1, 0), |position| (position.line(), position.byte()));
        let empty_lines = text.as_bytes()[byte as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        rows.push(Row { line: line as usize + empty_lines, cells });
    }
    rows.retain(|row| row.width() > 0);
    Ok(rows)
}

fn read_columns(body: &[Row], width: usize) -> Result<Vec<Vec<f64>>, String> {
    let mark = Mark::shown_by(body.iter().flat_map(|row| row.cells.iter().collect::<Vec<_>>()));
    let mut columns = vec![Vec::new(); width];
    for (position, row) in body.iter().enumerate() {
        for (column, cell) in row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let reward = match cell.parse() {
                Ok(reward) if mark != Mark::Comma => number::within_magnitude(reward),
                // Accounts write −0.5 as (0.5), and a bracketed list is one arm's rewards, not a row.
                _ if cell.contains(['(', '[']) => {
                    Err("Use one column per arm, with no brackets, and a minus sign for a negative reward."
                        .into())
                }
                _ => number::marked(cell, mark),
            };
            let reward = reward.map_err(|advice| bad_cell(row.line, column, cell, &advice))?;
            if columns[column].len() < position {
                let (line, column) = (body[columns[column].len()].line, column + 1);
                return Err(format!(
                    "row {line}, column {column} is empty, but rewards follow it. Fill it or move them up."
                ));
            }
            columns[column].push(reward);
        }
    }
    Ok(columns)
}

fn counts_up(values: &[f64], from: f64) -> bool {
    values.iter().enumerate().all(|(position, &value)| value == from + position as f64)
}

fn numbers_rows(values: &[f64]) -> bool {
    counts_up(values, 0.0) || counts_up(values, 1.0)
}

/// Columns headed arm 2, arm 1 go to the arms that they name.
fn in_arm_order(mut columns: Vec<(String, Vec<f64>)>) -> Vec<Vec<f64>> {
    let headed = |arm: usize| {
        let name = format!("arm{}", text::arm_number(arm));
        columns.iter().position(|(heading, _)| heading.replace([' ', '_'], "") == name)
    };
    let order: Option<Vec<usize>> = (0..columns.len()).map(headed).collect();
    (0..columns.len())
        .map(|arm| std::mem::take(&mut columns[order.as_ref().map_or(arm, |order| order[arm])].1))
        .collect()
}

/// Without headings, arm numbers or row numbers would silently pass for rewards.
fn refuse_numbering(columns: &[Vec<f64>], line: usize) -> Result<(), String> {
    let advice = "Add a header row of words, such as arm 1, arm 2.";
    let first_row: Vec<f64> = columns.iter().map(|column| column[0]).collect();
    let later = || columns.iter().flat_map(|column| &column[1..]);
    let tall = columns.first().is_some_and(|column| column.len() >= 4);
    let from_one = counts_up(&first_row, 1.0) && later().all(|reward| reward.fract() != 0.0 || *reward < 2.0);
    let from_zero = counts_up(&first_row, 0.0) && later().all(|reward| reward.fract() != 0.0);
    if tall && (from_one || from_zero) {
        return Err(format!("row {line} could be arm numbers or rewards. {advice}"));
    }
    if tall && columns.len() > 2 && numbers_rows(&columns[0]) {
        return Err(format!("column 1, from row {line}, could be row numbers or rewards. {advice}"));
    }
    Ok(())
}

pub fn parse(text: &str) -> Result<Table, String> {
    check_size(text.len())?;
    if text.contains('\0') {
        return Err("the table is not UTF-8 text. Save it as “CSV UTF-8”.".into());
    }
    let rows = read_rows(text)?;
    // The header is the last row of words above the first row of numbers.
    let first_numbers = rows.iter().position(|row| row.filled().all(looks_numeric));
    let above = &rows[..first_numbers.unwrap_or(rows.len().min(1))];
    let (above, body) =
        rows.split_at(above.iter().rposition(|row| !row.filled().any(looks_numeric)).map_or(0, |at| at + 1));
    let header = above.last().filter(|row| row.filled().count() > 1);
    let Some(widest) = body.iter().rev().max_by_key(|row| row.width()) else {
        return Err("the table has no rows of numbers. Give one column of rewards per arm.".into());
    };
    if widest.width() > 2 * MOST_ARMS {
        return Err(format!(
            "row {} has {} cells. Give one column per arm, at most {MOST_ARMS}.",
            widest.line,
            widest.width()
        ));
    }
    if let Some(header) = header.filter(|header| header.width() < widest.width()) {
        return Err(format!(
            "row {}, column {} has no heading in row {}. If the numbers have decimal commas, separate the columns with semicolons.",
            widest.line,
            widest.width(),
            header.line
        ));
    }
    // A title with commas or spaces in it also splits into cells, but names no arms.
    let header = header.filter(|header| header.width() <= widest.cells.len());
    let heading =
        |column: usize| header.and_then(|header| header.cells.get(column)).unwrap_or("").to_lowercase();
    if let Some(header) = header.filter(|header| {
        ["arm", "reward"].iter().all(|word| header.filled().any(|cell| is_among(word, cell)))
    }) {
        return Err(format!(
            "row {} heads a list of pulls, not a table. Give one column of rewards per arm.",
            header.line
        ));
    }
    let columns = read_columns(body, widest.width().max(header.map_or(0, Row::width)))?;
    let mut columns: Vec<(String, Vec<f64>)> = (0..).map(heading).zip(columns).collect();
    columns.retain(|(heading, rewards)| !heading.is_empty() || !rewards.is_empty());

    let mut skipped = Vec::new();
    if !above.is_empty() {
        skipped.push(format!("{} of headings", text::counted(above.len() as f64, "row")));
    }
    if let (Some(_), [(heading, first), _, ..]) = (header, columns.as_slice())
        && numbers_rows(first)
    {
        if is_among(COUNTER_HEADINGS, heading) {
            columns.remove(0);
            skipped.push("a column that numbers the rows".into());
        } else if first.len() >= 4 && !heading.starts_with("arm") {
            return Err(format!(
                "column 1, from row {}, could be row numbers or rewards. Head it row, or arm 1.",
                body[0].line
            ));
        }
    }
    let columns = in_arm_order(columns);
    if header.is_none() && columns.len() > 1 {
        refuse_numbering(&columns, body[0].line)?;
    }
    Ok(Table { skipped, ..Table::from_columns(columns)? })
}
