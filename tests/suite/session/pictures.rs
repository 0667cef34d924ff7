//! What the page's marks look like in its picture.

use gridlens::internals::{
    Camera, Command, Input, Paint, Palette, Picture, Pixel, Shape, Spoilers, Stage, View,
};
use gridlens::solver::pipes::Class;
use gridlens::solver::{Point, Size};
use proptest::prelude::*;

use super::Rig;
use crate::maps::{FULL_SIZE, generated, ring};
use crate::pictures::stage;
use crate::seeded;

#[test]
fn one_wrong_tile_in_millions_still_colours_its_pixel() {
    let map = ring(3001, 2001);
    let mut rig = Rig::showing(&map);
    let printout = map.replace('.', "I").replacen("|III", "|II.", 1);
    rig.check_output(Input::pasted(printout));
    let picture = rig.picture();
    let bitmap = picture.paint(&Camera::Fitted.view(&stage(picture.extent())));
    assert!(bitmap.cells().contains(&Palette::DARK.missed));
}

/// The numbers that are drawn over a picture, with their places.
fn numbers_on(picture: &Picture, view: &View) -> Vec<(usize, Pixel)> {
    let numbers = picture.overlay(view, None).into_shapes().into_iter().filter_map(|shape| match shape {
        Shape::Text { at, text, .. } => Some((text.parse::<usize>().ok()?, at)),
        _ => None,
    });
    numbers.collect()
}

#[test]
fn on_a_real_map_the_magnified_row_comes_to_every_crossing() {
    let mut rig = Rig::showing(FULL_SIZE);
    rig.select(Point::new(139, 50));
    let crossings = rig.map().ray().unwrap().crossings.len();
    let view = Camera::Fitted.view(&Stage { pixels: Size::new(700, 700), ..stage(rig.extent()) });
    assert!(crossings > 40);
    for crossing in 1..=crossings {
        rig.command(Command::Next);
        let numbers = numbers_on(&rig.picture(), &view);
        assert!(numbers.iter().any(|&(number, _)| number == crossing));
        assert!(numbers.windows(2).all(|pair| pair[0].1.distance(pair[1].1) > 15.0));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_ray_has_a_number_for_each_pipe_that_it_is_seen_to_cut(seed in 0..1000_u64, y in 1..11_usize, zoom in 15.0..60.0_f64) {
        let mut rig = Rig::showing(&generated(14, 12, seed));
        let is_free = |&x: &usize| rig.map().solution().unwrap().class(Point::new(x, y)) != Some(Class::Loop);
        let Some(x) = (1..14).rfind(is_free) else { return Ok(()) };
        rig.select(Point::new(x, y));
        let picture = rig.picture();
        let view = Camera::Fitted.view(&Stage { pixels: Size::new((14.0 * zoom) as usize + 1, 900), ..stage(rig.extent()) });
        let ray = picture.overlay(&view, None).into_shapes().into_iter().find_map(|shape| match shape {
            Shape::Polygon { corners, .. } if corners.len() == 2 && (corners[0].y - corners[1].y).abs() < 0.5 => Some(corners),
            _ => None,
        });
        let (ray, bitmap) = (ray.unwrap(), picture.paint(&view));
        let pixels = &bitmap.row(ray[0].y as usize)[ray[1].x as usize..ray[0].x as usize];
        let is_pipe = |colour| colour == Palette::DARK.loop_pipe;
        let cuts = pixels.chunk_by(|&one, &next| is_pipe(one) == is_pipe(next)).filter(|run| is_pipe(run[0])).count();
        let numbers: Vec<usize> = numbers_on(&picture, &view).into_iter().map(|(number, _)| number).collect();
        prop_assert_eq!(numbers, (1..=cuts).collect::<Vec<_>>());
    }
}

#[test]
fn the_hint_on_a_finer_flood_draws_nine_cells_a_tile_and_leaves_the_enclosed_middles_dry() {
    let mut rig = Rig::showing(crate::maps::SQUEEZE);
    rig.hide(Spoilers::PART_TWO);
    rig.open_tool("hints");
    for _ in 0..4 {
        rig.command(Command::Next);
    }
    rig.seek(1.0);
    let picture = rig.picture();
    let view = View::centred(picture.extent(), 30.0, Size::new(600, 400), 1.0);
    let shapes = picture.overlay(&view, None).into_shapes();
    let cells_in = |wanted| {
        let is_cell = |shape: &&Shape| matches!(shape, Shape::Rect { rect, paint: Paint::Fill(colour), .. } if *colour == wanted && rect.width() < 10.0);
        shapes.iter().filter(is_cell).count()
    };
    let (steps, enclosed) = crate::plain::pipes::solve(&rig.text()).unwrap().answers();
    let palette = &Palette::DARK;
    let [pipe, dry, water, inner] =
        [palette.loop_pipe, palette.enclosed, palette.water, palette.inner_side].map(cells_in);
    assert_eq!((pipe, dry), (6 * steps, enclosed));
    assert_eq!(pipe + dry + water + inner, 9 * picture.extent().area());
}
