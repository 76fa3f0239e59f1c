package sirocco.world.compiler;

import java.util.List;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Pavement;
import sirocco.world.plan.Plan;
import sirocco.world.plan.Spot;

/** Turns the terrain's patches into placements and brushes. */
final class Ground {
    /** Centimetres from the surface of water to its bed. */
    static final int DEPTH = 150;

    private final LevelDraft draft;
    private final GroundShape terrain;
    private final Half map;
    private int pavings;

    Ground(LevelDraft draft) {
        this.draft = draft;
        this.terrain = draft.terrain;
        this.map = new Half(draft, Plan.Symmetry.NONE);
    }

    /** Builds the stretches of paving one at a time, in the order in which the terrain was given them. */
    void buildNextPaving(Half half) {
        int first = draft.brushes.size();
        for (GroundPatch patch : terrain.paving(pavings++)) {
            Cuboid box = base(patch);
            // The placement's front is its half's south, so that a half and its twin are alike.
            half.place(
                    patch.paving().piece,
                    Cuboid.over(half.onMap(box.lot()), box.minY(), box.maxY()),
                    draft.placements.size());
            solid(patch);
        }
        draft.ground.set(first, draft.brushes.size());
    }

    /** Builds all the ground that no paving covers. */
    void buildTheRest() {
        for (GroundPatch patch : terrain.patches()) {
            if (draft.isOverfull()) {
                return;
            }
            switch (patch.relief().finish()) {
                case SMOOTH -> smooth(patch);
                case STEPPED -> stepped(patch);
                case WATER -> water(patch);
            }
        }
    }

    private void smooth(GroundPatch patch) {
        List<GroundPatch> bare = patch.without(terrain.pavedLots());
        // Paving is drawn over flat earth at the same level, so that earth can stay in one piece.
        boolean whole = patch.paving() == Pavement.EARTH && patch.lowest() == patch.highest();
        (whole ? List.of(patch) : bare).forEach(part -> map.place(part.paving().piece, base(part), 0));
        bare.forEach(this::solid);
    }

    private void stepped(GroundPatch patch) {
        map.place(patch.paving().piece, base(patch), 0);
        draft.origin.solid(base(patch), patch.paving().surface);
        if (patch.highest() > patch.lowest()) {
            new Masonry(map).flight(wedge(patch), patch.relief().foot());
        }
    }

    /** Bullets go on to the bed. Bodies are kept out up to the sky, so that none can leap or be thrown in. */
    private void water(GroundPatch patch) {
        int bed = patch.lowest() - DEPTH;
        Cuboid under = Cuboid.over(patch.lot(), terrain.bedrock(), bed);
        map.place(Piece.EARTH, under, 0);
        draft.origin.solid(under, Surface.SAND);
        map.place(Piece.WATER, under.between(bed, patch.lowest()), 0);
        map.barrier(under.between(bed, terrain.sky()), Surface.STONE);
    }

    private void solid(GroundPatch patch) {
        Surface surface = patch.paving().surface;
        if (patch.lowest() == patch.highest()) {
            draft.origin.solid(base(patch), surface);
            return;
        }
        GroundPatch.Relief relief = patch.relief();
        Bearing foot = relief.foot();
        Cuboid wedge = wedge(patch);
        map.under(wedge, foot)
                .place(
                        Piece.SLOPE,
                        patch.lot().length(foot),
                        wedge.height(),
                        patch.lot().length(foot.turned(1)),
                        surface.ordinal());
        // The plane is the whole slope's, so that its patches meet with no lip.
        Spot start = relief.lot().beside(foot, 0);
        Spot downhill = new Spot(0, 0).around(relief.to() - relief.from()).beside(foot, 0);
        draft.origin.solid(
                wedge.between(terrain.bedrock(), wedge.maxY()),
                surface,
                new Site.Cut(start.x(), relief.from(), start.z(), downhill.x(), relief.run(), downhill.z()));
    }

    /** From the bedrock to the lowest of its top. */
    private Cuboid base(GroundPatch patch) {
        return Cuboid.over(patch.lot(), terrain.bedrock(), patch.lowest());
    }

    private static Cuboid wedge(GroundPatch patch) {
        return Cuboid.over(patch.lot(), patch.lowest(), patch.highest());
    }
}
