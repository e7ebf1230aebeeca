//! A view as cards on a green table. The table is painted too, so the page's colour never matters.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::captions::Captions;
use super::grid::{Tile, Track, tiles, tracks};
use super::wrap::{width, wrap};
use crate::{Card, Seat, View};

const FELT: &str = "#17423a";
const PANEL: &str = "#10312b";
const CHALK: &str = "#f1f7f3";
const FAINT: &str = "#9cc2b6";
const PAPER: &str = "#fffdf6";
const INK: &str = "#1f2428";
const GOLD: &str = "#f7d372";
const SEAT_COLOURS: [&str; 8] =
    ["#2b6fd1", "#d1383d", "#8a4fd0", "#c26100", "#0b8494", "#c2388a", "#5a8412", "#6b7280"];

const MARGIN: usize = 20;
const SPACING: usize = 8;
const CARD_WIDTH: usize = 124;
const CARD_HEIGHT: usize = 92;
/// The height of the strip at the top of a card.
const BAND: usize = 20;
/// The size of a row or a column that has only open cells, and of a run of empty ones.
const THIN: usize = 32;
const SEAT_WIDTH: usize = 2 * CARD_WIDTH + SPACING;
const SEAT_HEIGHT: usize = 30;

pub(super) fn draw(view: &View, captions: &Captions<'_>) -> String {
    let tiles = tiles(view);
    let columns = Axis::new(tracks(&tiles, &|cell| Some(cell.x)), CARD_WIDTH);
    let rows = Axis::new(tracks(&tiles, &|cell| Some(cell.y)), CARD_HEIGHT);
    let inner = (THIN + columns.length).max(2 * SEAT_WIDTH + SPACING);
    let mut canvas = Canvas { svg: String::new(), captions, inner };
    canvas.text(
        (MARGIN, MARGIN + 14),
        Pen::new(17, CHALK).bold().left_aligned(),
        &captions.heading(),
    );

    let (left, top) = (MARGIN + THIN + (inner - THIN - columns.length) / 2, MARGIN + 58);
    let pen = Pen::new(11, FAINT);
    for (middle, label) in columns.labels("⋯") {
        canvas.text((left + middle, top - 10), pen, &label);
    }
    for (middle, label) in rows.labels("⋮") {
        canvas.text((left - THIN / 2 - 2, top + middle + 4), pen, &label);
    }
    for (cell, &tile) in &tiles {
        let ((x, width), (y, height)) = (columns.span(cell.x), rows.span(cell.y));
        canvas.tile(Area { x: left + x, y: top + y, width, height }, tile);
    }

    let mut bottom = canvas.seats(view, top + rows.length + MARGIN);
    if let Some(outcome) = captions.outcome() {
        canvas.text((MARGIN, bottom + 16), Pen::new(14, GOLD).bold().left_aligned(), &outcome);
        bottom += SEAT_HEIGHT;
    }
    bottom = canvas.hand(view, bottom);
    let (width, height) = (inner + 2 * MARGIN, bottom + MARGIN - SPACING);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\" style=\"max-width:100%;height:auto\" \
         font-family=\"system-ui,'Segoe UI',Helvetica,Arial,sans-serif\">\n<title>{}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"14\" fill=\"{FELT}\"/>\n{}</svg>\n",
        escaped(&captions.heading()),
        canvas.svg,
    )
}

/// Where the rows or the columns fall.
struct Axis {
    /// Each track, with its start and its size.
    spans: Vec<(Track, usize, usize)>,
    length: usize,
}

impl Axis {
    fn new(tracks: Vec<Track>, card_size: usize) -> Self {
        let (mut spans, mut next) = (Vec::new(), 0);
        for track in tracks {
            let start = next + if track.follows_gap { THIN } else { 0 };
            let size = if track.has_card { card_size } else { THIN };
            spans.push((track, start, size));
            next = start + size + SPACING;
        }
        Self { spans, length: next - SPACING }
    }

    fn span(&self, at: i32) -> (usize, usize) {
        let (_, start, size) = self.spans[self.spans.partition_point(|span| span.0.at < at)];
        (start, size)
    }

    fn labels(&self, gap: &'static str) -> impl Iterator<Item = (usize, String)> {
        self.spans.iter().flat_map(move |&(track, start, size)| {
            let gap = track.follows_gap.then(|| (start - (THIN + SPACING) / 2, gap.into()));
            gap.into_iter().chain([(start + size / 2, track.at.to_string())])
        })
    }
}

#[derive(Clone, Copy)]
struct Area {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
}

#[derive(Clone, Copy)]
struct Pen {
    size: usize,
    colour: &'static str,
    anchor: &'static str,
    face: &'static str,
}

impl Pen {
    fn new(size: usize, colour: &'static str) -> Self {
        Self { size, colour, anchor: "middle", face: "" }
    }

    fn bold(self) -> Self {
        Self { face: " font-weight=\"600\"", ..self }
    }

    fn italic(self) -> Self {
        Self { face: " font-style=\"italic\"", ..self }
    }

    fn left_aligned(self) -> Self {
        Self { anchor: "start", ..self }
    }

    /// Two lines at most that fit across a card, in a smaller size if a word is long. The font is
    /// not known, so a letter is taken to be 0.65 em wide, and a capital a quarter more.
    fn fit(self, text: &str) -> (Self, Vec<String>) {
        let is_capitals = 2 * text.chars().filter(|c| c.is_uppercase()).count() > width(text);
        let room = (CARD_WIDTH - SPACING) * 100 / if is_capitals { 80 } else { 65 };
        let longest =
            text.split([' ', '-']).map(width).fold(width(text).div_ceil(2) + 2, usize::max);
        let size = (room / longest).clamp(9, self.size);
        (Self { size, ..self }, wrap(text, room / size, 2))
    }
}

struct Canvas<'a> {
    svg: String,
    captions: &'a Captions<'a>,
    /// The width between the margins.
    inner: usize,
}

impl Canvas<'_> {
    fn tile(&mut self, area: Area, tile: Tile<'_>) {
        match tile {
            Tile::Open => {
                self.rect(area, "none", " stroke=\"#4f8577\" stroke-dasharray=\"4 4\"");
                let middle = (area.x + area.width / 2, area.y + area.height / 2 + 5);
                self.text(middle, Pen::new(15, FAINT), "+");
            }
            Tile::Theme(card) => {
                self.card(area, (GOLD, "#8a6408"), &self.captions.theme(), card, "");
            }
            Tile::Card { placement, pile, is_under_ballot } => {
                let seat = placement.player();
                let mut label = format!("{} · #{}", self.captions.player(seat), placement.id());
                if pile > 1 {
                    self.rect(Area { x: area.x + 3, y: area.y + 4, ..area }, "#b9b6a6", "");
                    label += &format!(" · ×{pile}");
                }
                if is_under_ballot {
                    self.rect(area, "none", &format!(" stroke=\"{GOLD}\" stroke-width=\"8\""));
                }
                let (colours, word) = ((PAPER, colour(seat)), self.captions.word(placement));
                self.card(area, colours, &label, placement.card(), &word);
            }
        }
    }

    fn card(
        &mut self,
        area: Area,
        (paper, band): (&str, &'static str),
        label: &str,
        card: &Card,
        word: &str,
    ) {
        let Area { x, y, width, height } = area;
        self.rect(area, paper, "");
        let (straight, side) = (width - 16, BAND - 8);
        self.svg += &format!(
            "<path d=\"M{x} {}v-{side}a8 8 0 0 1 8-8h{straight}a8 8 0 0 1 8 8v{side}z\" \
             fill=\"{band}\"/>\n",
            y + BAND
        );
        self.text((x + width / 2, y + 14), Pen::new(11, "#fff").bold(), label);
        let blocks =
            [Pen::new(15, INK).bold().fit(card.text()), Pen::new(12, band).italic().fit(word)];
        let needed: usize = blocks.iter().map(|(pen, lines)| (pen.size + 3) * lines.len()).sum();
        let mut baseline = y + BAND + (height - BAND).saturating_sub(needed) / 2 - 4;
        for (pen, lines) in blocks {
            for line in lines {
                baseline += pen.size + 3;
                self.text((x + width / 2, baseline), pen, &line);
            }
        }
    }

    /// Draws from `top` down, and gives the height reached.
    fn seats(&mut self, view: &View, top: usize) -> usize {
        let mut bottom = top;
        for seat in (0..view.players()).map(Seat) {
            let area = self.slot(seat.index(), top, (SEAT_WIDTH, SEAT_HEIGHT));
            let (x, baseline) = (area.x, area.y + 19);
            self.rect(area, PANEL, "");
            self.rect(Area { width: 32, ..area }, colour(seat), "");
            self.text((x + 16, baseline), Pen::new(12, "#fff").bold(), &self.captions.player(seat));
            self.text((x + 62, baseline), Pen::new(12, CHALK).bold(), &self.captions.score(seat));
            let standing = wrap(&self.captions.standing(seat), 29, 1).concat();
            self.text((x + 92, baseline), Pen::new(10, FAINT).left_aligned(), &standing);
            bottom = area.y + area.height + SPACING;
        }
        bottom
    }

    fn hand(&mut self, view: &View, top: usize) -> usize {
        let Some(seat) = view.viewer().filter(|_| !view.hand().is_empty()) else { return top };
        self.text((MARGIN, top + 16), Pen::new(12, FAINT).left_aligned(), &self.captions.hand());
        let mut bottom = top;
        for (index, card) in view.hand().iter().enumerate() {
            let area = self.slot(index, top + 24, (CARD_WIDTH, 64));
            self.card(area, (PAPER, colour(seat)), &format!("[{}]", card.id()), card, "");
            bottom = area.y + area.height + SPACING;
        }
        bottom
    }

    /// The place of one of several boxes that are laid in rows.
    fn slot(&self, index: usize, top: usize, (width, height): (usize, usize)) -> Area {
        let across = (self.inner + SPACING) / (width + SPACING);
        let (column, row) = (index % across, index / across);
        Area {
            x: MARGIN + column * (width + SPACING),
            y: top + row * (height + SPACING),
            width,
            height,
        }
    }

    fn rect(&mut self, Area { x, y, width, height }: Area, fill: &str, stroke: &str) {
        self.svg += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"8\" \
             fill=\"{fill}\"{stroke}/>\n"
        );
    }

    fn text(
        &mut self,
        (x, y): (usize, usize),
        Pen { size, colour, anchor, face }: Pen,
        text: &str,
    ) {
        self.svg += &format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\" \
             text-anchor=\"{anchor}\"{face}>"
        );
        self.svg += &escaped(text);
        self.svg += "</text>\n";
    }
}

fn escaped(text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML cannot hold these, even escaped.
    escaped.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn colour(seat: Seat) -> &'static str {
    SEAT_COLOURS[seat.index() % SEAT_COLOURS.len()]
}
