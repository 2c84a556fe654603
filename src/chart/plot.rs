//! Builds a scene from marks in data coordinates.

use super::{
    axis::Axis,
    labels::{ABOVE, Occupancy, RIGHT, Side},
    scene::{Hit, LINE_HEIGHT, Mark, Point, Rect, Scene, Shape, View},
};
use crate::{colour::Rgb, order::sorted};

const GUTTER: f64 = 176.0;
const GLOW: Rgb = (0xff, 0xc8, 0x1e);

#[derive(Clone, Copy)]
pub struct Pen {
    colour: Rgb,
    width: f64,
    opacity: f64,
    dashed: bool,
}

impl Pen {
    pub fn solid(colour: Rgb) -> Self {
        Self { colour, width: 2.2, opacity: 1.0, dashed: false }
    }

    pub fn thin(colour: Rgb) -> Self {
        Self { width: 1.2, ..Self::solid(colour) }
    }

    /// For what has not happened yet, or does not matter.
    pub fn ghost(colour: Rgb) -> Self {
        Self { width: 1.5, opacity: 0.42, ..Self::solid(colour) }
    }

    /// Faint colours vanish sooner on a dark ground.
    fn opacity_in(self, view: &View) -> f64 {
        if view.paper < view.ink && self.colour != view.ink { self.opacity.sqrt() } else { self.opacity }
    }

    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    pub fn wide(self, width: f64) -> Self {
        Self { width, ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Marker {
    Dot,
    Ring,
    Square,
    Diamond,
    Up,
    Down,
}

struct Label {
    text: String,
    anchors: Vec<Point>,
    side: Side,
    swatch: Option<Rgb>,
    /// Left out rather than cover any ink.
    optional: bool,
    lit: bool,
}

pub struct Plot<'a> {
    pub view: &'a View<'a>,
    pub x: Axis,
    pub y: Axis,
    pub area: Rect,
    scene: Scene,
    occupancy: Occupancy,
    labels: Vec<Label>,
    lit: bool,
}

impl<'a> Plot<'a> {
    pub fn new(view: &'a View<'a>, x: Axis, y: Axis) -> Self {
        Self::with_margin(view, x, y, 12.0)
    }

    /// With room on the right for `label_end`, if the view can spare it.
    pub fn with_gutter(view: &'a View<'a>, x: Axis, y: Axis) -> Self {
        Self::with_margin(view, x, y, if view.width >= 560.0 { GUTTER } else { 12.0 })
    }

    fn with_margin(view: &'a View<'a>, x: Axis, y: Axis, right_margin: f64) -> Self {
        let tallest_tick = x.ticks(2).iter().map(|tick| view.text_size(&tick.1).1).fold(0.0, f64::max);
        let room_for = |title: &str| if title.is_empty() { 6.0 } else { LINE_HEIGHT + 6.0 };
        let (top, bottom) = (room_for(&y.title) + 3.0, view.height - room_for(&x.title) - tallest_tick - 2.0);
        let y_ticks = y.ticks(((bottom - top) / 30.0).min(8.0) as usize);
        let left = y_ticks.iter().map(|tick| view.text_size(&tick.1).0 + 8.0).fold(8.0, f64::max);
        let area = Rect {
            left,
            top,
            right: (view.width - right_margin).max(left + 1.0),
            bottom: bottom.max(top + 1.0),
        };
        let occupancy = Occupancy::new(Rect {
            left: left + 2.0,
            top: 0.0,
            right: (view.width - 3.0).max(area.right),
            bottom: area.bottom - 1.0,
        });
        let mut plot =
            Self { view, x, y, area, scene: Scene::default(), occupancy, labels: Vec::new(), lit: false };
        plot.draw_axes(y_ticks);
        plot
    }

    fn draw_axes(&mut self, y_ticks: Vec<(f64, String)>) {
        let (view, area) = (self.view, self.area);
        let rule = |plot: &mut Self, from: Point, to: Point, strength: f64| {
            plot.push(
                Shape::Path { points: vec![from, to], width: 1.0, dashed: false },
                view.shade(strength),
                1.0,
            );
        };
        let mut taken: Vec<Rect> = Vec::new();
        let mut write = |plot: &mut Self, text: &str, centre: Point| {
            let size = view.text_size(text);
            let bounds =
                Rect::around((centre.0.min(view.width - size.0 / 2.0).max(size.0 / 2.0), centre.1), size);
            let spaced = Rect { left: bounds.left - 6.0, right: bounds.right + 6.0, ..bounds };
            let fits = !text.is_empty() && !taken.iter().any(|other| other.overlaps(spaced));
            if fits {
                taken.push(bounds);
                plot.occupancy.reserve(bounds);
                plot.push(Shape::Text { text: text.into(), bounds }, view.shade(0.72), 1.0);
            }
            fits
        };
        let (x_title, y_title) = (self.x.title.clone(), self.y.title.clone());
        write(self, &y_title, (0.0, LINE_HEIGHT / 2.0));
        write(self, &x_title, (area.centre().0, view.height - LINE_HEIGHT / 2.0 - 1.0));
        for (value, text) in y_ticks {
            let y = self.place((self.x.low, value)).1;
            if write(self, &text, (area.left - 6.0 - view.text_size(&text).0 / 2.0, y)) {
                rule(self, (area.left, y), (area.right, y), 0.09);
            }
        }
        for (value, text) in self.x.ticks(((area.right - area.left) / 58.0) as usize) {
            let x = self.place((value, self.y.low)).0;
            if write(self, &text, (x, area.bottom + 6.0 + view.text_size(&text).1 / 2.0)) {
                rule(self, (x, area.bottom), (x, area.bottom + 4.0), 0.45);
            }
        }
        rule(self, (area.left, area.bottom), (area.right, area.bottom), 0.45);
    }

    /// From data coordinates to pixels.
    pub fn place(&self, (x, y): Point) -> Point {
        let Rect { left, top, right, bottom } = self.area;
        (left + (right - left) * self.x.fraction(x), bottom - (bottom - top) * self.y.fraction(y))
    }

    /// Names the formula terms that the following marks stand for, separated by spaces.
    pub fn term(&mut self, terms: &str) -> &mut Self {
        self.lit = terms.split_whitespace().any(|term| term == self.view.lit);
        self
    }

    fn push(&mut self, shape: Shape, colour: Rgb, opacity: f64) {
        if self.lit {
            let glow = match &shape {
                Shape::Path { points, width, .. } => {
                    Shape::Path { points: points.clone(), width: width + 8.0, dashed: false }
                }
                Shape::Circle { centre, radius, .. } => {
                    Shape::Circle { centre: *centre, radius: radius + 6.0, outline: None }
                }
                Shape::Polygon(points) => Shape::Path {
                    points: [points.as_slice(), &points[..2]].concat(),
                    width: 7.0,
                    dashed: false,
                },
                Shape::Text { bounds, .. } => Shape::Polygon(bounds.grown(2.0).corners()),
            };
            self.scene.marks.push(Mark { shape: glow, colour: GLOW, opacity: 0.45 });
            self.scene.has_lit_term = true;
        }
        self.scene.marks.push(Mark { shape, colour, opacity });
    }

    /// Clipped here, since plotters would bend a line along the edge instead.
    pub fn line(&mut self, points: &[Point], pen: Pen) -> &mut Self {
        let placed: Vec<Point> =
            points.iter().map(|&point| self.place(point)).filter(|(x, y)| (x + y).is_finite()).collect();
        let mut pieces: Vec<Vec<Point>> = Vec::new();
        for (from, to) in placed.windows(2).filter_map(|pair| clip(self.area.grown(0.5), pair[0], pair[1])) {
            match pieces.last_mut().filter(|piece| piece.last() == Some(&from)) {
                Some(piece) => piece.push(to),
                None => pieces.push(vec![from, to]),
            }
        }
        for points in pieces {
            self.occupancy.trace(&points, if pen.opacity < 1.0 { 2 } else { 4 });
            self.push(
                Shape::Path { points, width: pen.width, dashed: pen.dashed },
                pen.colour,
                pen.opacity_in(self.view),
            );
        }
        self
    }

    pub fn level(&mut self, y: f64, pen: Pen) -> &mut Self {
        self.line(&[(self.x.low, y), (self.x.high, y)], pen)
    }

    pub fn upright(&mut self, x: f64, pen: Pen) -> &mut Self {
        self.line(&[(x, self.y.low), (x, self.y.high)], pen)
    }

    /// Shades between two curves that run the same way.
    pub fn band(&mut self, one: &[Point], other: &[Point], colour: Rgb, opacity: f64) -> &mut Self {
        let points: Vec<Point> =
            one.iter().chain(other.iter().rev()).map(|&point| self.area.clamp(self.place(point))).collect();
        if points.len() > 2 {
            self.push(Shape::Polygon(points), colour, opacity);
        }
        self
    }

    pub fn block(
        &mut self,
        (left, right): (f64, f64),
        (bottom, top): (f64, f64),
        colour: Rgb,
        opacity: f64,
    ) -> &mut Self {
        if opacity > 0.5 {
            self.occupancy.fill(self.span((left, right), (bottom, top)), 2);
        }
        self.band(&[(left, top), (right, top)], &[(left, bottom), (right, bottom)], colour, opacity)
    }

    /// The pixels of a range of each coordinate.
    pub fn span(&self, (left, right): (f64, f64), (bottom, top): (f64, f64)) -> Rect {
        let ((left, top), (right, bottom)) = (self.place((left, top)), self.place((right, bottom)));
        Rect { left, top, right, bottom }
    }

    pub fn marker(&mut self, point: Point, marker: Marker, radius: f64, pen: Pen) -> &mut Self {
        let (x, y) = self.place(point);
        if !self.area.grown(1.0).contains((x, y)) {
            return self;
        }
        let polygon = |corners: &[Point]| {
            Shape::Polygon(
                corners.iter().map(|(across, down)| (x + across * radius, y + down * radius)).collect(),
            )
        };
        let shape = match marker {
            Marker::Dot => Shape::Circle { centre: (x, y), radius, outline: None },
            Marker::Ring => Shape::Circle { centre: (x, y), radius, outline: Some(pen.width) },
            Marker::Square => polygon(&[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)]),
            Marker::Diamond => polygon(&[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)]),
            Marker::Up => polygon(&[(0.0, -1.2), (1.2, 0.9), (-1.2, 0.9)]),
            Marker::Down => polygon(&[(0.0, 1.2), (1.2, -0.9), (-1.2, -0.9)]),
        };
        self.occupancy.fill(Rect::around((x, y), (2.0 * radius, 2.0 * radius)), 24);
        self.push(shape, pen.colour, pen.opacity_in(self.view));
        self
    }

    /// A label beside whichever anchor has room. Earlier labels choose first.
    pub fn label(&mut self, text: impl Into<String>, anchors: &[Point], side: Side) -> &mut Self {
        let anchors = anchors
            .iter()
            .map(|&anchor| self.place(anchor))
            .filter(|&anchor| self.area.grown(1.0).contains(anchor))
            .collect();
        self.labels.push(Label {
            text: text.into(),
            anchors,
            side,
            swatch: None,
            optional: false,
            lit: self.lit,
        });
        self
    }

    /// A label somewhere along a curve, as near as it can be to this fraction of the plot's width.
    pub fn label_along(
        &mut self,
        text: impl Into<String>,
        curve: &[Point],
        near: f64,
        side: Side,
    ) -> &mut Self {
        let on_curve = |fraction: f64| {
            let ends = curve
                .windows(2)
                .map(|pair| [pair[0], pair[1]].map(|(x, y)| (self.x.fraction(x), self.y.fraction(y))));
            let [from, to] =
                ends.into_iter().find(|[from, to]| from.0 < to.0 && (from.0..=to.0).contains(&fraction))?;
            Some((
                self.x.value_at(fraction),
                self.y.value_at(from.1 + (to.1 - from.1) * (fraction - from.0) / (to.0 - from.0)),
            ))
        };
        let fractions: Vec<f64> = (0..12).map(|step| (f64::from(step) + 0.5) / 12.0).collect();
        let fractions = sorted(&fractions, |fraction| (fraction - near).abs());
        let anchors: Vec<Point> =
            fractions.into_iter().filter_map(on_curve).chain(curve.last().copied()).collect();
        self.label(text, &anchors, side)
    }

    /// Names a curve in the gutter, or along its length where there is none.
    pub fn label_end(&mut self, text: &str, curve: &[Point], colour: Rgb) -> &mut Self {
        let has_gutter = self.view.width - self.area.right >= GUTTER;
        match curve.last().filter(|end| has_gutter && self.y.shows(end.1)) {
            Some(&end) if (self.view.measure)(text) > GUTTER - 24.0 => {
                self.label(text.replacen(", ", ",\n", 1), &[end], RIGHT)
            }
            Some(&end) => self.label(text, &[end], RIGHT),
            None => self.label_along(text, curve, 0.85, ABOVE),
        }
        .swatch(colour)
    }

    pub fn label_level(&mut self, text: impl Into<String>, y: f64, near: f64, side: Side) -> &mut Self {
        self.label_along(text, &[(self.x.low, y), (self.x.high, y)], near, side)
    }

    pub fn label_upright(&mut self, text: impl Into<String>, x: f64, side: Side) -> &mut Self {
        self.label(
            text,
            &[0.95, 0.8, 0.65, 0.5, 0.3, 0.1].map(|fraction| (x, self.y.value_at(fraction))),
            side,
        )
    }

    /// Puts a coloured mark before the last label.
    pub fn swatch(&mut self, colour: Rgb) -> &mut Self {
        self.labels.last_mut().into_iter().for_each(|label| label.swatch = Some(colour));
        self
    }

    /// Lets the last label go if there is no clear place close to its anchor.
    pub fn optional(&mut self) -> &mut Self {
        self.labels.last_mut().into_iter().for_each(|label| label.optional = true);
        self
    }

    /// Text at a fixed place, in pixels.
    pub fn write(&mut self, text: String, bounds: Rect) {
        self.occupancy.reserve(bounds);
        self.push(Shape::Text { text, bounds }, self.view.ink, 1.0);
    }

    pub fn hit(&mut self, bounds: Rect, tip: String, action: String) {
        self.scene.hits.push(Hit { bounds, tip, action, drags: false });
    }

    /// Lets the pointer drag a setting across these positions, each with its value.
    pub fn drag(&mut self, setting: &str, stops: impl IntoIterator<Item = (f64, f64)>) {
        for (x, value) in stops {
            let bounds = Rect::around(
                (self.place((x, self.y.low)).0, self.area.centre().1),
                (2.0 * self.view.width, self.view.height),
            );
            self.scene.hits.push(Hit {
                bounds,
                tip: String::new(),
                action: format!("{setting}={}", crate::text::setting(value)),
                drags: true,
            });
        }
    }

    pub fn finish(mut self, title: impl Into<String>, description: impl Into<String>) -> Scene {
        for label in std::mem::take(&mut self.labels) {
            self.settle(label);
        }
        Scene { title: title.into(), description: description.into(), ..self.scene }
    }

    fn settle(&mut self, label: Label) {
        const SWATCH_ROOM: f64 = 13.0;
        let (width, height) = self.view.text_size(&label.text);
        let indent = label.swatch.map_or(0.0, |_| SWATCH_ROOM);
        let Some(place) = self.occupancy.find((width + indent, height), &label.anchors, label.side) else {
            return;
        };
        let nearest = place.bounds.clamp(place.anchor);
        let distance = (nearest.0 - place.anchor.0).hypot(nearest.1 - place.anchor.1);
        if label.optional && (place.covered > 0 || distance > 17.0) {
            return;
        }
        self.lit = false;
        if place.covered > 0 {
            self.push(Shape::Polygon(place.bounds.corners()), self.view.paper, 0.8);
        }
        if distance > 20.0 {
            self.occupancy.trace(&[place.anchor, nearest], 4);
            self.push(
                Shape::Path { points: vec![place.anchor, nearest], width: 0.8, dashed: false },
                self.view.shade(0.55),
                1.0,
            );
        }
        if let Some(colour) = label.swatch {
            let swatch =
                Rect::around((place.bounds.left + 4.5, place.bounds.top + LINE_HEIGHT / 2.0), (9.0, 9.0));
            self.push(Shape::Polygon(swatch.corners()), colour, 1.0);
        }
        self.lit = label.lit;
        self.occupancy.reserve(place.bounds);
        self.write(label.text, Rect { left: place.bounds.left + indent, ..place.bounds });
    }
}

/// The part of a segment inside a rectangle, by Liang and Barsky's method.
fn clip(bounds: Rect, from: Point, to: Point) -> Option<(Point, Point)> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    let edges = [
        (-across, from.0 - bounds.left),
        (across, bounds.right - from.0),
        (-down, from.1 - bounds.top),
        (down, bounds.bottom - from.1),
    ];
    for (speed, room) in edges {
        if speed < 0.0 {
            enter = enter.max(room / speed);
        } else if speed > 0.0 {
            leave = leave.min(room / speed);
        } else if room < 0.0 {
            return None;
        }
    }
    let at = |share: f64| if share == 1.0 { to } else { (from.0 + across * share, from.1 + down * share) };
    (enter <= leave).then(|| (at(enter), at(leave)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_leaves_the_plot_keeps_its_slope() {
        let bounds = Rect { left: 0.0, top: 0.0, right: 10.0, bottom: 10.0 };
        assert_eq!(clip(bounds, (0.0, 10.0), (10.0, -10.0)), Some(((0.0, 10.0), (5.0, 0.0))));
        assert_eq!(clip(bounds, (0.0, -1.0), (10.0, -1.0)), None);
    }
}
