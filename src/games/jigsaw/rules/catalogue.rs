//! The shapes that Classic and Blocks deal. Seeds pick from these lists, so their order never changes.

use std::sync::LazyLock;

use super::Shape;

/// One picture for each shape and all of its rotations.
const FAMILIES: &str = "##/#./#. ##/.#/.# #./##/.# .#/##/#. ### # ..#/..#/### .#./.#./### #./##/#. ##/#. \
                        ## #### ##### ##/## .#./###/.#. #.#/###";
const CLASSIC_SHAPES: usize = 31;

static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    FAMILIES.split(' ').flat_map(|picture| Shape::from_picture(picture).rotations()).collect()
});

pub fn classic() -> &'static [Shape] {
    &SHAPES[..CLASSIC_SHAPES]
}

pub fn blocks() -> &'static [Shape] {
    &SHAPES
}

/// The shape's index in [`blocks`].
pub fn number(shape: Shape) -> usize {
    SHAPES.iter().position(|&known| known == shape).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classic_has_31_shapes_of_123_cells_that_fit_its_window() {
        assert_eq!(classic().iter().map(|shape| shape.size()).sum::<usize>(), 123);
        assert!(classic().iter().all(|shape| shape.span() <= 3));
        assert!(classic().iter().all(|shape| classic().contains(&shape.rotated())));
    }

    #[test]
    fn blocks_has_43_different_shapes() {
        let numbers: Vec<_> = blocks().iter().map(|&shape| number(shape)).collect();
        assert_eq!(numbers, (0..43).collect::<Vec<_>>());
    }
}
