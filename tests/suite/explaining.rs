//! Distances, rays and the flood, against the plain solver's path and classes.

use std::collections::HashSet;

use gridlens::internals::{Milestones, Progress, Ray, Timeline};
use gridlens::solver::Point;
use gridlens::solver::pipes::Class;
use proptest::prelude::*;

use crate::maps::{any_map, solved};
use crate::{plain, seeded};

#[test]
fn a_ray_cuts_each_tile_of_the_loop_that_opens_north() {
    let solution = solved("S7.F---7\n|L-J...|\nL------J");
    assert_eq!(Ray::cast(&solution, Point::new(5, 1)).unwrap().crossings, [3, 1, 0]);
    assert_eq!(Ray::cast(&solution, Point::new(0, 0)), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn distances_follow_the_loop(text in any_map()) {
        let (solution, path) = (solved(&text), plain::pipes::solve(&text).unwrap().path);
        let (milestones, walk) = (Milestones::new(&solution, &Progress::default()), Timeline::of_walk(&solution));
        for (steps, &(x, y)) in path.iter().enumerate() {
            let (tile, distance) = (Point::new(x as usize, y as usize), Some(steps.min(path.len() - steps)));
            prop_assert_eq!((milestones.distance(&solution, tile), walk.reached(tile, walk.last_step())), (distance, distance));
        }
    }

    #[test]
    fn a_way_out_runs_from_any_outside_tile_to_the_border_and_never_across_the_loop(text in any_map()) {
        let (solution, plain) = (solved(&text), plain::pipes::solve(&text).unwrap());
        let (flood, rows) = (Timeline::of_flood(&solution), &plain.classes);
        // In half tiles, the middle of each join of the loop.
        let steps = plain.path.iter().zip(plain.path.iter().cycle().skip(1));
        let joins: HashSet<_> = steps.map(|(from, to)| [from.0 + to.0 + 1, from.1 + to.1 + 1].map(|twice| twice as usize)).collect();
        for (y, row) in rows.iter().enumerate() {
            for x in (0..row.len()).filter(|&x| row[x] == Class::Outside) {
                let way = flood.way_out(&solution, Point::new(x, y));
                let end = way[way.len() - 1];
                prop_assert!(end.x.min(end.y) == 0 || end.x == row.len() || end.y == rows.len());
                prop_assert!(way.windows(2).all(|step| !joins.contains(&[step[0].x + step[1].x, step[0].y + step[1].y])));
            }
        }
    }

    #[test]
    fn odd_rays_and_dry_tiles_are_exactly_the_enclosed_ones(text in any_map()) {
        let solution = solved(&text);
        let flood = Timeline::of_flood(&solution);
        for (y, row) in plain::pipes::solve(&text).unwrap().classes.iter().enumerate() {
            for (x, &class) in row.iter().enumerate() {
                let is_dry = [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(|(dx, dy)| flood.reached(Point::new(x + dx, y + dy), flood.last_step()).is_none());
                prop_assert_eq!(is_dry, class == Class::Enclosed);
                prop_assert_eq!(Ray::cast(&solution, Point::new(x, y)).map(|ray| ray.is_inside()), (class != Class::Loop).then_some(is_dry));
            }
        }
    }
}
