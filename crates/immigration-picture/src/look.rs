//! The looks. All but tiles are *animated* ones, which differ only in the numbers of their parameters.

/// The shapes of cells and ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A flat square for each cell, which changes at each generation.
    Tiles,
    /// A map at night, lit by the fighting.
    Glow,
    /// A printed map, with relief and contours.
    Atlas,
    /// Cells that run together like drops of ink, on panes of colour that are lit from their edges.
    Drops,
    /// Even ground and soft coasts, for a map that has no cells and changes fast.
    Replay,
}

/// A line along each side of a coast.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    /// In CSS pixels from the coast.
    pub width: f32,
    pub tone: f32,
}

/// How a live cell is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    /// As a share of the cell's width.
    pub size: f32,
    pub tone: f32,
}

/// The numbers of an animated look. Amounts of light add up, and 1 is a well lit ground.
#[derive(Clone, Copy)]
pub(crate) struct LookParameters {
    /// The light of ground far from any rival. Without it there is no ground, only light.
    pub inland: f32,
    /// What is added within some five cells of a rival.
    pub near_rival: f32,
    /// What is added within a cell or two of a rival.
    pub rim: f32,
    /// What hot cells shed close round them.
    pub halo: f32,
    /// What they shed far and wide.
    pub haze: f32,
    /// The share of that which reaches a rival's ground.
    pub spill: f32,
    /// How much the tone grows where the ground slopes away from the top left, and falls where it faces it.
    pub relief: f32,
    /// Tones added along a contour line.
    pub contour: f32,
    pub coast: Line,
    /// A finer line over that, which parts the two sides.
    pub seam: Line,
    pub resting: Spot,
    pub hot: Spot,
    /// The size of a cell that has just died.
    pub afterglow_size: f32,
    /// A cell's corner radius, as a share of its own.
    pub roundness: f32,
    /// Whether live cells run together.
    pub has_drops: bool,
}

const GLOW: LookParameters = LookParameters {
    inland: 0.044,
    near_rival: 0.17,
    rim: 0.42,
    halo: 2.6,
    haze: 4.0,
    spill: 0.12,
    relief: 0.0,
    contour: 19.0,
    coast: Line { width: 2.0, tone: 208.0 },
    seam: Line { width: 0.5, tone: 70.0 },
    resting: Spot { size: 0.6, tone: 184.0 },
    hot: Spot { size: 0.88, tone: 255.0 },
    afterglow_size: 0.4,
    roundness: 0.62,
    has_drops: false,
};

const ATLAS: LookParameters = LookParameters {
    inland: 0.08,
    near_rival: 0.24,
    rim: 0.26,
    halo: 0.5,
    haze: 0.6,
    spill: 0.1,
    relief: 4.5,
    contour: 34.0,
    coast: Line { width: 1.3, tone: 236.0 },
    seam: Line { width: 0.0, tone: 0.0 },
    resting: Spot { size: 0.6, tone: 205.0 },
    hot: Spot { size: 0.86, tone: 250.0 },
    afterglow_size: 0.36,
    roundness: 0.5,
    has_drops: false,
};

const DROPS: LookParameters = LookParameters {
    inland: 0.07,
    near_rival: 0.1,
    rim: 0.12,
    halo: 0.8,
    haze: 2.0,
    spill: 0.0,
    relief: 0.0,
    contour: 0.0,
    coast: Line { width: 0.0, tone: 0.0 },
    seam: Line { width: 1.8, tone: 0.0 },
    resting: Spot { size: 0.8, tone: 186.0 },
    hot: Spot { size: 1.0, tone: 232.0 },
    afterglow_size: 0.4,
    roundness: 1.0,
    has_drops: true,
};

const REPLAY: LookParameters = LookParameters {
    inland: 0.2,
    near_rival: 0.12,
    rim: 0.1,
    contour: 10.0,
    coast: Line { width: 1.8, tone: 176.0 },
    seam: Line { width: 0.0, tone: 0.0 },
    ..GLOW
};

impl Look {
    pub(crate) fn parameters(self) -> Option<&'static LookParameters> {
        match self {
            Self::Tiles => None,
            Self::Glow => Some(&GLOW),
            Self::Atlas => Some(&ATLAS),
            Self::Drops => Some(&DROPS),
            Self::Replay => Some(&REPLAY),
        }
    }
}

impl LookParameters {
    pub fn has_ground(&self) -> bool {
        self.inland > 0.0
    }

    /// Cells and their light alone.
    pub fn without_ground(self) -> Self {
        const NONE: Line = Line { width: 0.0, tone: 0.0 };
        Self {
            inland: 0.0,
            near_rival: 0.0,
            rim: 0.0,
            // Rival lights then fade to nothing where they meet, and leave no edge.
            spill: -1.0,
            haze: self.haze / 2.0,
            relief: 0.0,
            contour: 0.0,
            coast: NONE,
            seam: NONE,
            ..self
        }
    }
}
