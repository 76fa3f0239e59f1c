package sirocco.world.compiler;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sirocco.core.json.Wording;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.Piece;
import sirocco.core.level.Placement;
import sirocco.world.compiler.PropKind.Extent;
import sirocco.world.compiler.PropKind.Stretch;
import sirocco.world.plan.PlanPart;

/** Builds the loose pieces of a plan, each with the brushes that make it cover. */
record Props(PropCatalogue catalogue) {
    /** Centimetres that a prop is let into a slope, so that its low side does not float. */
    private static final int DEEPEST_SINKING = 40;

    /** A prop that is stretched past this many centimetres does not break. */
    private static final int WIDEST_BREAKABLE = 600;

    void build(Half half, PlanPart.Prop prop) {
        String name = prop.kind().toLowerCase(Locale.ROOT);
        PropKind kind = catalogue
                .named(name)
                .orElseThrow(() -> new PlanFault(
                        "kind",
                        "the " + half.draft().plan.theme().name().toLowerCase(Locale.ROOT) + " theme has no prop "
                                + Wording.quote(prop.kind()) + "; " + Wording.suggestion(name, catalogue.names())));
        int ground = half.groundAt(prop.at());
        int level = prop.up().map(up -> ground + up).orElseGet(() -> half.floorAt(prop.at()));
        Extent size = size(half, prop, kind, level - ground);
        if (prop.up().isEmpty() && level == ground) {
            int lowest = half.lowestGround(prop.at().around(Math.max(1, Math.min(size.width(), size.depth()) / 2)));
            level = ground - lowest <= DEEPEST_SINKING ? lowest : ground;
        }
        int look = half.twinnedIfGiven(prop.look(), prop.twinLook())
                .orElse(half.draft().placements.size());
        Site site = half.at(prop.at(), level, prop.facing())
                .place(name.toUpperCase(Locale.ROOT), size.width(), size.height(), size.depth(), look);
        int firstBrush = half.draft().brushes.size();
        kind.solids().forEach(solid -> build(site, solid, kind.size(), size));
        proposeFixture(site, kind, firstBrush, size);
    }

    /** Call it when the prop has just been placed and built. */
    private static void proposeFixture(Site site, PropKind kind, int firstBrush, Extent size) {
        LevelDraft draft = site.draft();
        Placement piece = draft.placements.get(draft.placements.size() - 1);
        if (kind.fixture().isPresent() && size.width() <= WIDEST_BREAKABLE) {
            Fixture.Kind breaksAs = Fixture.Kind.valueOf(kind.fixture().get().name());
            draft.propFixtures.add(
                    new Fixture(breaksAs, piece, firstBrush, draft.brushes.size() - firstBrush, List.of()));
        } else if (kind.lamp().isPresent()) {
            PropKind.LampGlass glass = kind.lamp().get();
            draft.propFixtures.add(FixtureShapes.lamp(
                    piece,
                    site,
                    new Cuboid(
                            glass.x().from(),
                            glass.y().from(),
                            glass.z().from(),
                            glass.x().to(),
                            glass.y().to(),
                            glass.z().to())));
        }
    }

    private static Extent size(Half half, PlanPart.Prop prop, PropKind kind, int aboveGround) {
        Extent usual = kind.size();
        Optional<Integer> height = half.twinnedIfGiven(prop.height(), prop.twinHeight());
        refuseIfFixed(prop, kind, "width", prop.width(), Stretch.WIDTH, Stretch.EVENLY);
        refuseIfFixed(prop, kind, "height", height, Stretch.HEIGHT, Stretch.TO_CEILING);
        refuseIfFixed(prop, kind, "depth", prop.depth(), Stretch.DEPTH, Stretch.DEPTH);
        int width = prop.width().orElse(usual.width());
        if (kind.stretches().contains(Stretch.EVENLY)) {
            return new Extent(width, usual.height() * width / usual.width(), usual.depth() * width / usual.width());
        }
        int toCeiling = Piece.STOREY_CENTIMETRES - HouseBuilder.SLAB - aboveGround % Piece.STOREY_CENTIMETRES;
        return new Extent(
                width,
                height.orElse(kind.stretches().contains(Stretch.TO_CEILING) ? Math.max(1, toCeiling) : usual.height()),
                prop.depth().orElse(usual.depth()));
    }

    private static void refuseIfFixed(
            PlanPart.Prop prop, PropKind kind, String key, Optional<Integer> given, Stretch way, Stretch otherWay) {
        if (given.isPresent()
                && !kind.stretches().contains(way)
                && !kind.stretches().contains(otherWay)) {
            throw new PlanFault(
                    key, "the prop " + Wording.quote(prop.kind()) + " does not stretch that way; remove it");
        }
    }

    private static void build(Site site, PropKind.PropSolid solid, Extent usual, Extent size) {
        if (solid instanceof PropKind.BoxSolid box) {
            Cuboid stretched = new Cuboid(
                    box.x().from() * size.width() / usual.width(),
                    box.y().from() * size.height() / usual.height(),
                    box.z().from() * size.depth() / usual.depth(),
                    box.x().to() * size.width() / usual.width(),
                    box.y().to() * size.height() / usual.height(),
                    box.z().to() * size.depth() / usual.depth());
            site.brush(stretched, box.surface(), blocks(box.stops()));
        } else if (solid instanceof PropKind.ColumnSolid column) {
            site.column(
                    column.radius() * size.width() / usual.width(),
                    column.y().from() * size.height() / usual.height(),
                    column.y().to() * size.height() / usual.height(),
                    column.surface(),
                    blocks(column.stops()));
        } else if (solid instanceof PropKind.HeapSolid heap) {
            heap(site, size, heap);
        }
    }

    private static void heap(Site site, Extent size, PropKind.HeapSolid heap) {
        int height = size.height();
        site.solid(
                Cuboid.standing(size.width(), height, size.depth()),
                heap.surface(),
                new Site.Cut(size.width() / 2, 0, 0, height, heap.rim(), 0),
                new Site.Cut(-size.width() / 2, 0, 0, -height, heap.rim(), 0),
                new Site.Cut(0, 0, size.depth() / 2, 0, heap.rim(), height),
                new Site.Cut(0, 0, -size.depth() / 2, 0, heap.rim(), -height));
    }

    private static int blocks(PropKind.Stops stops) {
        return switch (stops) {
            case ALL -> Brush.SOLID;
            case BODIES -> Brush.BODIES;
            case SIGHT -> Brush.SIGHT;
            case SHOTS -> Brush.BULLETS | Brush.SIGHT;
        };
    }
}
