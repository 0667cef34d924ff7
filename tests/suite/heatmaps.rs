//! What a heatmap draws, against the plain solver.

use gridlens::internals::{
    Camera, ColourMap, Figure, Heatmap, Options, Paint, Palette, Picture, Pixel, Progress, Shape, Sketch,
    SolvedGrid, Spoilers, Stage, Survey, View,
};
use gridlens::solver::power::{Square, SquareSize};
use gridlens::solver::{Point, Size};
use kurbo::Rect;
use proptest::prelude::*;

use crate::plain::power::Sums;
use crate::seeded;

/// The last colour of magma.
pub const BRIGHTEST: [u8; 4] = [252, 253, 191, 255];

fn heatmap(serial: u32, side: usize) -> Heatmap {
    let survey = Survey::new(SolvedGrid::new(serial.into()), SquareSize::new(side).unwrap());
    Heatmap::new(survey, ColourMap::Magma, &Palette::DARK)
}

fn view(camera: Camera, pixels: usize) -> View {
    camera.view(&Stage { cells: Size::new(300, 300), pixels: Size::new(pixels, pixels), unit: 1.0 })
}

/// The first outline of this colour among the shapes.
fn outline_of(shapes: &[Shape], wanted: [u8; 4]) -> Option<Rect> {
    shapes.iter().find_map(|shape| match *shape {
        Shape::Rect { rect, paint: Paint::Stroke { colour, width }, .. }
            if colour.0 == wanted && width > 1.0 =>
        {
            Some(rect)
        }
        _ => None,
    })
}

/// The numbers that are written within `outline`, with their places.
fn numbers_in(shapes: &[Shape], outline: Rect) -> Vec<(Pixel, i32)> {
    let numbers = shapes.iter().filter_map(|shape| match shape {
        Shape::Text { at, text, .. } if outline.contains(*at) => {
            Some((*at, text.replace('−', "-").parse().ok()?))
        }
        _ => None,
    });
    numbers.collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_numbers_in_an_outline_add_up_to_its_total(
        serial in 0..10_000_u32, side in 1..=40_usize, x in 0..260_usize, y in 0..260_usize, zoom in 16.0..24.0,
    ) {
        let (sums, mut heatmap) = (Sums::new(serial), heatmap(serial, side));
        let pinned = Square::new(Point::new(x, y), SquareSize::new(side).unwrap()).unwrap();
        heatmap.pinned = Some(pinned);
        heatmap.look_from(zoom);
        let highlights = heatmap.highlights.iter().map(|one| (one.best.square(), one.colour()));
        let outlined: Vec<_> = highlights.chain([(pinned, Palette::PINNED)]).collect();
        let picture = Picture::Power(heatmap);
        for (square, colour) in outlined {
            let (corner, side) = (square.corner(), square.size().get());
            let centre = (corner.x as f64 + side as f64 / 2.0, corner.y as f64 + side as f64 / 2.0).into();
            let view = view(Camera::Near { centre, zoom }, 1000);
            let shapes = picture.overlay(&view, None).into_shapes();
            let numbers = numbers_in(&shapes, outline_of(&shapes, colour.0).unwrap());
            prop_assert_eq!(numbers.len(), side * side);
            let sum: i32 = numbers.iter().map(|&(_, number)| number).sum();
            prop_assert_eq!(sum, sums.total(corner.x + 1, corner.y + 1, side));

            // Each number lies on the colour that the bar has for it.
            let (bitmap, Picture::Power(heatmap)) = (picture.paint(&view), &picture) else { unreachable!() };
            for (at, number) in numbers {
                let under = bitmap[Point::new(at.x as usize, at.y as usize)];
                prop_assert_eq!(under, heatmap.cells.scale().colour(number));
            }
        }
    }

    #[test]
    fn the_numbers_of_the_square_beside_the_heatmap_add_up_to_its_sum(serial in 0..10_000_u32, side in 1..=12_usize) {
        let (close_up, frame) = (heatmap(serial, side).close_up(), Rect::new(30.0, 50.0, 234.0, 254.0));
        let mut sketch = Sketch::new(1.0);
        close_up.draw(&mut sketch, frame);
        let numbers = numbers_in(&sketch.into_shapes(), frame);
        let sum: i32 = numbers.iter().map(|&(_, number)| number).sum();
        let corner = close_up.square.corner();
        prop_assert_eq!(numbers.len(), side * side);
        prop_assert_eq!(sum, Sums::new(serial).total(corner.x + 1, corner.y + 1, side));
        let words = if side == 1 { "Its one cell has power" } else { "Its cells add up to" };
prop_assert_eq!(close_up.sum(), format!("{words} {sum}."));
    }

    #[test]
    fn the_best_square_lies_around_the_brightest_spot(serial in 0..10_000_u32, side in 1..=300_usize) {
        let mut heatmap = heatmap(serial, side);
        heatmap.pinned = Some(heatmap.cells.survey.best.square());
        let (picture, view) = (Picture::Power(heatmap), view(Camera::Fitted, 1200));
        let shapes = picture.overlay(&view, None).into_shapes();
        let centre = outline_of(&shapes, Palette::PINNED.0).unwrap().center();
        let bitmap = picture.paint(&view);
        for pixel in [centre - (2.0, 2.0), centre + (1.0, 1.0)] {
            prop_assert_eq!(bitmap[Point::new(pixel.x as usize, pixel.y as usize)].0, BRIGHTEST);
        }
        for answer in [Palette::PART_ONE, Palette::PART_TWO] {
            prop_assert!(outline_of(&shapes, answer.0).is_some_and(|rect| view.rect().contains(rect.center())));
        }
    }
}

#[test]
fn an_ordinary_square_is_equally_dim_for_every_serial() {
    for side in [2, 3, 12, 30, 80] {
        for serial in (7340..7360).chain([3, 18, 42]) {
            let pixels = Picture::Power(heatmap(serial, side)).paint(&view(Camera::Fitted, 300));
            let totals = pixels.cells().iter().filter(|&&colour| colour != Palette::DARK.backdrop);
            let mut sums: Vec<u32> =
                totals.map(|colour| colour.0[..3].iter().map(|&part| u32::from(part)).sum()).collect();
            let middle = sums.len() / 2;
            // A sixth of the way along magma, the channels add up to 156.
            let median = *sums.select_nth_unstable(middle).1;
            let slack = if side <= 3 { 30 } else { 8 };
            assert!(median.abs_diff(156) <= slack, "serial {serial}, size {side}: {median}");
        }
    }
}

/// The plate of each label, with its text.
fn labels_in(shapes: &[Shape]) -> Vec<(Rect, String)> {
    let labels = shapes.windows(2).filter_map(|pair| match pair {
        [Shape::Rect { rect, paint: Paint::Fill(_), .. }, Shape::Text { at, text, .. }]
            if rect.contains(*at) =>
        {
            Some((*rect, text.to_string()))
        }
        _ => None,
    });
    labels.collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_label_covers_another_or_an_answer(serial in 0..1000_u32, side in 1..=300_usize, pixels in 340..900_usize) {
        let heatmap = heatmap(serial, side);
        let view = view(Camera::Fitted, pixels);
        let answers: Vec<Rect> = heatmap.highlights[..2].iter().map(|one| view.square_rect(one.best.square())).collect();
        let count = heatmap.highlights.len();
        let labels = labels_in(&Picture::Power(heatmap).overlay(&view, None).into_shapes());
        prop_assert!(labels.len() >= count);
        for (index, (label, text)) in labels.iter().enumerate() {
            let others = labels[..index].iter().map(|(other, _)| other);
            prop_assert!(others.chain(&answers).all(|other| other.intersect(*label).area() == 0.0), "{}", text);
        }
    }

    #[test]
    fn no_line_of_the_chart_crosses_the_words_at_its_first_dip(serial in 0..1000_u32, width in 204.0..340.0) {
        let mut sketch = Sketch::new(1.0);
        heatmap(serial, 3).by_size.draw(&mut sketch, Rect::new(0.0, 0.0, width, 150.0), &Palette::DARK);
        let shapes = sketch.into_shapes();
        if let Some((plate, _)) = labels_in(&shapes).iter().find(|(_, text)| text == "first dip") {
            for shape in &shapes {
                if let Shape::Polygon { corners, .. } = shape {
                    prop_assert!(corners.iter().all(|&corner| !plate.inset(-1.0).contains(corner)));
                }
            }
        }
    }
}

#[test]
fn the_explained_cell_has_its_own_label_beside_it() {
    let cell = Point::new(121, 78);
    for (side, camera) in
        [(12, Camera::Fitted), (48, Camera::Fitted), (12, Camera::framing(cell, Size::new(1, 1)))]
    {
        let view = view(camera, 600);
        let mut heatmap = heatmap(57, side);
        heatmap.explained = Some(cell);
        heatmap.pinned =
            Square::new(Point::new(cell.x - side / 2, cell.y - side / 2), SquareSize::new(side).unwrap());
        heatmap.look_from(view.zoom());
        let labels = labels_in(&Picture::Power(heatmap).overlay(&view, None).into_shapes());
        let (place, _) = labels.iter().find(|(_, text)| text == "X 122, Y 79: power −5").unwrap();
        assert!(place.inset(21.0).overlaps(view.cell_rect(cell)));
        assert!(labels.iter().any(|(_, text)| text.starts_with("Square ")));
    }
}

#[test]
fn a_large_size_says_how_many_squares_there_are_even_in_a_small_window() {
    for (side, words) in
        [(100, "40,401 squares of 100×100"), (200, "10,201 squares"), (300, "one 300×300 square")]
    {
        for pixels in [340, 1200] {
            let shapes = Picture::Power(heatmap(1718, side))
                .overlay(&view(Camera::Fitted, pixels), None)
                .into_shapes();
            assert!(labels_in(&shapes).iter().any(|(_, text)| text.contains(words)), "{side} in {pixels}");
        }
    }
}

#[test]
fn a_figure_names_its_serial_and_size_under_any_title() {
    for title in [None, Some("Lesson 1".to_owned())] {
        let figure =
            Figure::new(Picture::Power(heatmap(1718, 15)), &Options { title, ..Options::default() }).unwrap();
        let caption = figure.caption().unwrap();
        let words = format!("{} {}", caption.title, caption.subtitle);
        assert_eq!(["erial 1718", "15×15"].map(|named| words.matches(named).count()), [1, 1], "{words}");
    }
}

#[test]
fn the_square_that_stands_in_for_a_hidden_one_is_never_among_the_best() {
    for serial in (0..1000).step_by(7) {
        for side in [3, 12, 50] {
            let mut heatmap = heatmap(serial, side);
            Spoilers::BOTH.hide_in_heatmap(&mut heatmap);
            assert!(!heatmap.close_up().sum().contains("or more"), "serial {serial}, size {side}");
        }
    }
}

#[test]
fn a_figure_without_its_answers_asks_for_them_beside_an_ordinary_square() {
    let mut heatmap = heatmap(1718, 3);
    Spoilers::BOTH.hide_in_heatmap(&mut heatmap);
    let legend = Picture::Power(heatmap.clone()).caption().legend;
    assert_eq!(legend.iter().map(|key| key.name.as_str()).collect::<Vec<_>>(), ["Part 1: ?", "Part 2: ?"]);
    let figure =
        Figure::new(Picture::Power(heatmap), &Options::default()).unwrap().render(&Progress::default());
    let Size { width, height } = figure.size();
    for rows in [height / 4..height / 2, height * 2 / 3..height] {
        let column = rows.flat_map(|y| &figure.row(y)[width * 4 / 5..]);
        assert!(column.filter(|&&colour| colour != Palette::DARK.backdrop).count() > 2000);
    }
}
