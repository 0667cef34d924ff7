//! Distances, rays and the flood, against the plain solver's path and classes.

use gridlens::internals::{Milestones, Progress, Ray, Timeline};
use gridlens::solver::Point;
use gridlens::solver::pipes::Class;
use proptest::prelude::*;

use crate::maps::{any_map, solved};
use crate::{plain, seeded};

#[test]
fn a_ray_numbers_crossings_and_not_touches() {
    let solution = solved("S7.F---7\n|L-J...|\nL------J");
    let ray = Ray::cast(&solution, Point::new(5, 1)).unwrap();
    let contacts: Vec<_> =
        ray.contacts.iter().map(|contact| (contact.left, contact.right, contact.crossing)).collect();
    assert_eq!(contacts, [(1, 3, None), (0, 0, Some(1))]);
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
