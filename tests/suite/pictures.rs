//! The camera, and the pixels of a map.

use std::collections::HashSet;

use gridlens::internals::{
    Camera, Colour, Drawing, Layer, Paint, Palette, Picture, PipePicture, Pixel, Progress, Ray, Shape,
    Sketch, Stage, View,
};
use gridlens::solver::{Point, Size};
use kurbo::Rect;
use proptest::prelude::*;

use crate::maps::{generated, ring, solved};
use crate::seeded;

fn picture_of(text: &str) -> Picture {
    let drawing = Drawing::solved(solved(text), &Progress::default());
    Picture::Pipes(PipePicture::new(String::new(), drawing.into(), &Palette::DARK))
}

pub fn stage(cells: Size) -> Stage {
    Stage { cells, pixels: Size::new(300, 200), unit: 1.0 }
}

#[test]
fn the_last_of_fifty_million_tiles_is_picked_exactly() {
    let (stage, last) = (stage(Size::new(50_000_000, 2)), Point::new(49_999_999, 1));
    let view = Camera::framing(last, Size::new(1, 1)).view(&stage);
    let rect = view.cell_rect(last);
    assert_eq!(view.cell_at(rect.origin(), stage.cells), Some(last));
    assert_eq!(view.cell_at(rect.origin() - (0.5, 0.5), stage.cells), Some(Point::new(49_999_998, 0)));
    assert_eq!(view.cell_at(Pixel::new(rect.x1, rect.y0), stage.cells), None);
}

#[test]
fn going_to_a_corner_leaves_no_empty_band() {
    let stage = stage(Size::new(140, 140));
    for corner in [Point::new(0, 0), Point::new(139, 2), Point::new(1, 139)] {
        let view = Camera::framing(corner, Size::new(1, 1)).view(&stage);
        assert_eq!(view.visible_rect(stage.cells), view.rect());
        assert!(view.rect().contains_rect(view.cell_rect(corner)));
    }
}

#[test]
fn far_out_a_thin_loop_is_unbroken_around_its_inside() {
    let picture = picture_of(&ring(3001, 2001));
    let view = Camera::Fitted.view(&stage(picture.extent()));
    let bitmap = picture.paint(&view);
    let is_blue = |pixel: Point| bitmap[pixel].0[2] > bitmap[pixel].0[0] && bitmap[pixel].0[2] > 100;
    assert!((1..299).all(|x| is_blue(Point::new(x, 0))));
    assert!((1..199).all(|y| is_blue(Point::new(0, y))));
    assert_eq!(bitmap[Point::new(150, 100)], Palette::DARK.enclosed);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn zooming_keeps_the_place_under_the_pointer(x in 60.0..240.0, y in 10.0..190.0, factor in 1.1..20.0, unit in 1.0..2.0) {
        let stage = Stage { unit, ..stage(Size::new(140, 140)) };
        let (pivot, mut camera) = (Pixel::new(x, y), Camera::Free { centre: (70.0, 70.0).into(), zoom: 4.0 });
        let place = |camera: Camera| (pivot.to_vec2() - camera.view(&stage).origin) / camera.view(&stage).scale;
        let before = place(camera);
        camera.zoom_at(&stage, pivot, factor);
        prop_assert!((place(camera) - before).length() < 0.35);
    }

    #[test]
    fn a_straight_pipe_is_crisp_and_seamless_at_any_zoom(zoom in 2.0..60.0) {
        let picture = picture_of(&ring(300, 3));
        let bitmap = picture.paint(&Camera::Free { centre: (150.0, 0.5).into(), zoom }.view(&stage(picture.extent())));
        let rows: Vec<HashSet<[u8; 4]>> = (70..130).map(|y| bitmap.row(y).iter().map(|colour| colour.0).collect()).collect();
        let pipe_rows: Vec<_> = rows.iter().filter(|row| row.contains(&Palette::DARK.loop_pipe.0)).collect();
prop_assert!(!pipe_rows.is_empty());
prop_assert!(pipe_rows.iter().all(|row| row.len() == 1));
    }

    #[test]
    fn panning_moves_the_picture_without_shimmer(zoom in (-1.3..2.5_f64).prop_map(f64::exp), shift in 1..40_usize) {
        let picture = picture_of(&generated(1200, 40, 1));
        let (stage, mut camera) = (stage(picture.extent()), Camera::Free { centre: (600.0, 20.0).into(), zoom });
        let before = picture.paint(&camera.view(&stage));
        camera.pan(&stage, (shift as f64, 0.0).into());
        let after = picture.paint(&camera.view(&stage));
        prop_assert!((0..200).all(|y| before.row(y)[..300 - shift] == after.row(y)[shift..]));
    }
}

#[test]
fn tags_cover_neither_each_other_nor_a_mark_that_comes_later() {
    let (mut sketch, room) = (Sketch::new(1.0), Rect::new(0.0, 0.0, 600.0, 400.0));
    let target = Rect::new(590.0, 2.0, 598.0, 10.0);
    for _ in 0..4 {
        sketch.tag(target, room, "Part 2: 290,1,10", Colour::WHITE);
    }
    let later_mark = Rect::new(540.0, 15.0, 560.0, 35.0);
    sketch.reserve(later_mark);

    let mut taken = vec![target, later_mark];
    for shape in sketch.into_shapes() {
        if let Shape::Rect { rect, paint: Paint::Fill(Colour::WHITE), .. } = shape {
            assert!(room.contains_rect(rect));
            assert!(taken.iter().all(|other| other.intersect(rect).area() == 0.0));
            taken.push(rect);
        }
    }
    assert_eq!(taken.len(), 6);
}

#[test]
fn the_magnified_row_shows_a_crossing_however_far_that_is_from_the_tile() {
    let solution = solved(&ring(200, 200));
    for (x, pixels) in
        [(2, 400), (9, 400), (12, 400), (13, 400), (100, 400), (198, 400), (30, 900), (198, 900)]
    {
        let Picture::Pipes(mut picture) = picture_of(&ring(200, 200)) else { unreachable!() };
        picture.ray = Ray::cast(&solution, Point::new(x, 50)).map(Into::into);
        let view = Camera::Fitted.view(&Stage {
            cells: Size::new(200, 200),
            pixels: Size::new(pixels, pixels),
            unit: 1.0,
        });
        let shapes = Picture::Pipes(picture).overlay(&view, None).into_shapes();
        assert!(
            shapes.iter().any(|shape| matches!(shape, Shape::Text { text, .. } if text == "1")),
            "column {x}"
        );
    }
}

#[test]
fn no_dot_of_the_ray_covers_a_letter() {
    let text = "F7F-7.\n|LJ.|.\nS---J.\n";
    for zoom in [22.0, 30.0, 60.0, 96.0] {
        let Picture::Pipes(mut picture) = picture_of(text) else { unreachable!() };
        picture.cells.layers.set(Layer::Letters, true);
        picture.ray = Ray::cast(&solved(text), Point::new(5, 1)).map(Into::into);
        let view = View::centred(Size::new(6, 3), zoom, Size::new(600, 400), 1.0);
        let shapes = Picture::Pipes(picture).overlay(&view, None).into_shapes();
        let letters = shapes.iter().filter_map(|shape| match shape {
            Shape::Text { at, text, lettering, .. } if "|LJ".contains(&**text) => Some((*at, lettering.size)),
            _ => None,
        });
        let letters: Vec<_> = letters.collect();
        assert_eq!(letters.len(), 5);
        for shape in &shapes {
            if let Shape::Circle { centre, radius, .. } = shape {
                assert!(
                    letters.iter().all(|(at, size)| at.distance(*centre) > radius + 0.45 * size),
                    "{zoom}"
                );
            }
        }
    }
}
