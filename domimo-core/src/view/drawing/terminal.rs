//! A view in box-drawing characters.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::captions::Captions;
use super::grid::{Tile, Tiles, Track, tiles, tracks};
use super::wrap::{width, wrap};
use crate::{Cell, Seat, View};

const PAGE_WIDTH: usize = 100;

// A card's width, borders included. Cards narrow down before the board is cut into strips.
const WIDEST_CARD: usize = 20;
const NARROWEST_CARD: usize = 11;

/// The most lines for a card's text, and as many for its word.
const MAX_LINES: usize = 2;

// Corners clockwise from the top left, then the horizontal and the vertical side.
const PLAIN: [&str; 6] = ["╭", "╮", "╯", "╰", "─", "│"];
const DOUBLE: [&str; 6] = ["╔", "╗", "╝", "╚", "═", "║"];
const HEAVY: [&str; 6] = ["┏", "┓", "┛", "┗", "━", "┃"];

const OPEN_CELL: &str = "+";
const GAP: &str = " ⋯ ";

pub(super) fn draw(view: &View, captions: &Captions<'_>) -> String {
    let mut lines = vec![captions.heading()];
    let board = Sketch::new(view, captions);
    for strip in board.strips() {
        lines.push(String::new());
        board.draw(&strip, &mut lines);
    }
    lines.push(String::new());
    for seat in (0..view.players()).map(Seat) {
        let (player, score) = (captions.player(seat), captions.score(seat));
        let line = format!("{player} {score:>8} · {}", captions.standing(seat));
        lines.extend(wrap(&line, PAGE_WIDTH, 1));
    }
    lines
        .extend(captions.outcome().iter().flat_map(|outcome| wrap(outcome, PAGE_WIDTH, MAX_LINES)));
    draw_hand(view, captions, &mut lines);
    Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
}

fn draw_hand(view: &View, captions: &Captions<'_>, lines: &mut Vec<String>) {
    if view.hand().is_empty() {
        return;
    }
    let indent = width(&captions.hand());
    let mut line = captions.hand();
    for card in view.hand() {
        for item in wrap(
            &format!("[{}] {card}", card.id()),
            PAGE_WIDTH.saturating_sub(indent + 2).max(NARROWEST_CARD),
            MAX_LINES,
        ) {
            if width(&line) + 2 + width(&item) > PAGE_WIDTH {
                lines.push(core::mem::replace(&mut line, " ".repeat(indent)));
            }
            line.extend(["  ", &item]);
        }
    }
    lines.push(line);
}

/// What is written on a card and on its borders.
struct Lettering {
    frame: [&'static str; 6],
    top: String,
    text: String,
    word: String,
    bottom: String,
}

impl Lettering {
    fn new(tile: Tile<'_>, captions: &Captions<'_>) -> Option<Self> {
        Some(match tile {
            Tile::Open => return None,
            Tile::Theme(card) => Self {
                frame: DOUBLE,
                top: captions.theme(),
                text: card.to_string(),
                word: String::new(),
                bottom: String::new(),
            },
            Tile::Card { placement, pile, is_under_ballot } => Self {
                frame: if is_under_ballot { HEAVY } else { PLAIN },
                top: format!("{} #{}", captions.player(placement.player()), placement.id()),
                text: placement.card().to_string(),
                word: captions.word(placement),
                bottom: if pile > 1 { format!("×{pile}") } else { String::new() },
            },
        })
    }

    fn full_width(&self) -> usize {
        width(&self.top).max(width(&self.text)).max(width(&self.word)) + 4
    }

    fn body(&self, card_width: usize) -> Vec<String> {
        [&self.text, &self.word].map(|text| wrap(text, card_width - 2, MAX_LINES)).concat()
    }

    fn draw(&self, card_width: usize, height: usize) -> Vec<String> {
        let [top_left, top_right, bottom_right, bottom_left, horizontal, side] = self.frame;
        let inside = card_width - 2;
        let border = |label: &str| match width(label) {
            size if size == 0 || size + 2 > inside => centred(label, inside, horizontal),
            _ => centred(&format!(" {label} "), inside, horizontal),
        };
        let mut body = self.body(card_width);
        body.resize(height - 2, String::new());
        let mut lines = vec![[top_left, &border(&self.top), top_right].concat()];
        lines.extend(body.iter().map(|text| [side, &centred(text, inside, " "), side].concat()));
        lines.push([bottom_left, &border(&self.bottom), bottom_right].concat());
        lines
    }
}

#[derive(Clone, Copy)]
struct Column {
    track: Track,
    width: usize,
}

impl Column {
    fn gap(self) -> &'static str {
        if self.track.follows_gap { GAP } else { "" }
    }

    fn room(&self) -> usize {
        width(self.gap()) + self.width
    }
}

struct Sketch<'a> {
    tiles: Tiles<'a>,
    captions: &'a Captions<'a>,
    /// The width of the rows' numbers.
    margin: usize,
}

impl<'a> Sketch<'a> {
    fn new(view: &'a View, captions: &'a Captions<'a>) -> Self {
        let tiles = tiles(view);
        let digits = tiles.keys().map(|cell| cell.y.to_string().len()).max().unwrap_or(0);
        Self { tiles, captions, margin: digits.max(3) }
    }

    /// The columns, in as few page-wide strips as possible, and then as wide as possible.
    fn strips(&self) -> Vec<Vec<Column>> {
        let columns =
            Vec::from_iter(tracks(&self.tiles, &|cell| Some(cell.x)).iter().map(|&track| {
                let tiles =
                    self.tiles.range(Cell::new(track.at, i32::MIN)..=Cell::new(track.at, i32::MAX));
                let faces = tiles.filter_map(|(_, &tile)| Lettering::new(tile, self.captions));
                let number = track.at.to_string().len() + 2;
                Column {
                    track,
                    width: faces.map(|face| face.full_width()).fold(number, usize::max),
                }
            }));
        let layouts = (NARROWEST_CARD..=WIDEST_CARD).rev().map(|widest| self.cut(&columns, widest));
        layouts.min_by_key(Vec::len).unwrap_or_default()
    }

    fn cut(&self, columns: &[Column], widest: usize) -> Vec<Vec<Column>> {
        let mut strips: Vec<Vec<Column>> = Vec::new();
        for &column in columns {
            let column = Column { width: column.width.min(widest), ..column };
            let has_room = |strip: &&mut Vec<Column>| {
                let taken: usize = strip.iter().map(Column::room).sum();
                self.margin + 1 + taken + column.room() <= PAGE_WIDTH
            };
            match strips.last_mut().filter(has_room) {
                Some(strip) => strip.push(column),
                None => strips.push(vec![column]),
            }
        }
        strips
    }

    fn draw(&self, strip: &[Column], lines: &mut Vec<String>) {
        let margin = self.margin;
        let mut numbers = format!("{:>margin$} ", "y\\x");
        for column in strip {
            numbers
                .extend([column.gap(), &centred(&column.track.at.to_string(), column.width, " ")]);
        }
        lines.push(numbers);
        let span = strip[0].track.at..=strip[strip.len() - 1].track.at;
        for row in tracks(&self.tiles, &|cell| span.contains(&cell.x).then_some(cell.y)) {
            if row.follows_gap {
                lines.push(format!("{:>margin$}", "⋮"));
            }
            lines.extend(self.draw_row(strip, row.at));
        }
    }

    fn draw_row(&self, strip: &[Column], y: i32) -> Vec<String> {
        let tile = |column: &Column| self.tiles.get(&Cell::new(column.track.at, y));
        let face = |column: &Column| Lettering::new(*tile(column)?, self.captions);
        let heights =
            strip.iter().filter_map(|column| Some(face(column)?.body(column.width).len() + 2));
        let height = heights.max().unwrap_or(1);
        let (middle, margin) = ((height - 1) / 2, self.margin);
        let mut lines = vec![" ".repeat(margin + 1); height];
        lines[middle] = format!("{y:>margin$} ");
        for column in strip {
            let drawing = face(column).map(|face| face.draw(column.width, height));
            let drawing = drawing.unwrap_or_else(|| {
                let mut blank = vec![" ".repeat(column.width); height];
                if tile(column).is_some() {
                    blank[middle] = centred(OPEN_CELL, column.width, " ");
                }
                blank
            });
            for (line, part) in lines.iter_mut().zip(drawing) {
                line.extend([" ".repeat(width(column.gap())), part]);
            }
        }
        lines
    }
}

fn centred(text: &str, room: usize, filler: &str) -> String {
    let spare = room.saturating_sub(width(text));
    [&filler.repeat(spare / 2), text, &filler.repeat(spare - spare / 2)].concat()
}
