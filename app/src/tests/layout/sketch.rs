//! A laid-out screen as a web page, to look at without a phone.

use std::fmt::Write;

use crate::{
    BoardScreen, Drawing, Figure, Frame, Ink, InkStop, Palette, PathStep, Tile, Typeface, picture,
};

/// SVG, with each gradient defined where it is used.
#[derive(Default)]
pub struct Sketch {
    pub html: String,
    gradients: usize,
}

fn css(color: i32) -> String {
    format!("#{:08x}", color.rotate_left(8))
}

fn placed(Frame { x, y, width, height }: Frame) -> String {
    format!("position:absolute;left:{x}px;top:{y}px;width:{width}px;height:{height}px;")
}

impl Sketch {
    pub fn add(&mut self, board: &BoardScreen, palette: Palette, (width, height): (f32, f32)) {
        let layout = &board.layout;
        let ground = css(palette.background);
        self.write(format_args!(
            "<div style='position:relative;float:left;margin:4px;outline:1px solid gray;\
             width:{width}px;height:{height}px;background:{ground}'>"
        ));
        self.drawings(&layout.backdrop, Frame { x: 0.0, y: 0.0, width, height });
        self.drawings(&board.scene.drawings, layout.scene);
        layout.tiles.iter().for_each(|tile| self.tile(tile));
        if let Some(moves) = &layout.moves {
            let (x, y, width, height) =
                (-moves.scroll_x, -moves.scroll_y, moves.width, moves.height);
            let (outer, inner) = (placed(moves.frame), Frame { x, y, width, height });
            self.write(format_args!("<div style='{outer}overflow:hidden'>"));
            self.drawings(&moves.backdrop, inner);
            self.write(format_args!("<div style='{}'>", placed(inner)));
            moves.tiles.iter().for_each(|tile| self.tile(tile));
            self.html += "</div></div>";
        }
        self.html += "</div>\n";
    }

    fn write(&mut self, text: std::fmt::Arguments) {
        self.html.write_fmt(text).unwrap();
    }

    fn tile(&mut self, tile: &Tile) {
        let (place, ground, radius) = (placed(tile.frame), css(tile.ground), tile.radius);
        let degrees = if tile.upside_down { 180 } else { 0 };
        self.write(format_args!(
            "<div style='{place}background:{ground};border-radius:{radius}px;rotate:{degrees}deg'>"
        ));
        if let Some(icon) = &tile.icon {
            self.write(format_args!("<svg style='{}' viewBox='0 0 24 24'>", placed(icon.frame)));
            for figure in picture(&icon.picture).unwrap().figures {
                self.figure(&Figure { ink: Ink::Solid { color: icon.color }, ..figure });
            }
            self.html += "</svg>";
        }
        for text in &tile.texts {
            let (weight, family) = match text.face {
                Typeface::Plain => (400, "Roboto,sans-serif"),
                Typeface::Strong => (500, "Roboto,sans-serif"),
                Typeface::Display => (700, "Noto Serif,serif"),
            };
            let (place, ink, size, spacing) =
                (placed(text.frame), css(text.color), text.size, text.line_height);
            let align = if text.centred { "center" } else { "left" };
            let words = text.text.replace('&', "&amp;").replace('<', "&lt;");
            self.write(format_args!(
                "<div style='{place}display:grid;align-content:center;text-align:{align};\
                 color:{ink};font:{weight} {size}px/{spacing} {family}'>{words}</div>"
            ));
        }
        self.html += "</div>";
    }

    fn drawings(&mut self, drawings: &[Drawing], frame: Frame) {
        self.write(format_args!("<svg style='{}overflow:visible'>", placed(frame)));
        for drawing in drawings {
            match drawing {
                Drawing::Path { figure } => self.figure(figure),
                Drawing::Sprite { picture: name, x, y, size, degrees, alpha } => {
                    let art = picture(name).unwrap();
                    if !self.html.contains(&format!("id='{name}'")) {
                        self.write(format_args!("<defs><g id='{name}'>"));
                        art.figures.iter().for_each(|figure| self.figure(figure));
                        self.html += "</g></defs>";
                    }
                    let (scale, back) = (size / art.width, -art.width / 2.0);
                    self.write(format_args!(
                        "<use href='#{name}' opacity='{alpha}' transform='translate({x} {y}) \
                         rotate({degrees}) scale({scale}) translate({back} {back})'/>"
                    ));
                }
            }
        }
        self.html += "</svg>";
    }

    fn figure(&mut self, figure: &Figure) {
        let step = |step: &PathStep| match *step {
            PathStep::Move { x, y } => format!("M{x} {y}"),
            PathStep::Line { x, y } => format!("L{x} {y}"),
            PathStep::Cubic { x1, y1, x2, y2, x, y } => format!("C{x1} {y1} {x2} {y2} {x} {y}"),
            PathStep::Close => "Z".to_owned(),
        };
        let path: String = figure.path.iter().map(step).collect();
        let ink = match &figure.ink {
            Ink::Solid { color } => css(*color),
            Ink::Linear { x1, y1, x2, y2, stops } => {
                self.gradient("linear", &format!("x1='{x1}' y1='{y1}' x2='{x2}' y2='{y2}'"), stops)
            }
            Ink::Radial { x, y, radius, stops } => {
                self.gradient("radial", &format!("cx='{x}' cy='{y}' r='{radius}'"), stops)
            }
        };
        match figure.stroke {
            None => self.write(format_args!("<path d='{path}' fill='{ink}'/>")),
            Some(width) => self.write(format_args!(
                "<path d='{path}' fill='none' stroke='{ink}' stroke-width='{width}' \
                 stroke-linecap='round' stroke-linejoin='round'/>"
            )),
        }
    }

    fn gradient(&mut self, kind: &str, place: &str, stops: &[InkStop]) -> String {
        let stop =
            |it: &InkStop| format!("<stop offset='{}' stop-color='{}'/>", it.offset, css(it.color));
        let (id, stops) = (self.gradients, stops.iter().map(stop).collect::<String>());
        self.gradients += 1;
        self.write(format_args!(
            "<{kind}Gradient id='g{id}' gradientUnits='userSpaceOnUse' {place}>{stops}</{kind}Gradient>"
        ));
        format!("url(#g{id})")
    }
}
