package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Surfaces;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Weathering;

/** What players steer by. The pen is at the middle of the piece's floor. */
record MedinaLandmarks(Pen pen, Plot plot) {
    void minaret() {
        float half = plot.width() / 2;
        float gallery = plot.height() * 0.76f;
        for (int side = 0; side < 4; side++) {
            shaft(pen.turnY(side * QUARTER).at(0, 0, half), half, gallery);
        }
        Pen lantern = pen.at(0, gallery, 0);
        float upper = plot.height() * 0.15f;
        lantern.paint(Material.CONCRETE).at(0, -0.2f, 0).block(2 * half, 0.1f, 2 * half, 0);
        lantern.paint(Material.PLASTER, Palette.SANDSTONE)
                .worn(0.2f)
                .dirty(0.55f)
                .block(half, upper, half, 0.04f);
        for (int side = 0; side < 4; side++) {
            Pen face = lantern.turnY(side * QUARTER).at(0, 0, half / 2);
            lancet(face.at(0, 1.5f, 0), 0.8f, 1.8f);
            TownGate.battlements(face.at(-half / 2, upper, 0).scale(0.6f), half / 0.6f);
        }
        cupola(lantern.at(0, upper, 0).paint(Material.PLAIN, Palette.TEAL), half * 0.4f);
        lantern.at(0, 1.5f, half).light(Palette.FLUORESCENT, 12, 10, false);
    }

    void dome() {
        float radius = plot.width() / 2 - 0.3f;
        Pen wash = pen.paint(Material.PLASTER, Palette.LIME).dirty(0.25f).worn(0.06f);
        wash.lathe(8, radius + 0.4f, -1, radius + 0.4f, 1.7f, radius + 0.55f, 1.75f, radius + 0.55f, 1.9f, 0, 1.9f);
        cupola(wash.at(0, 1.9f, 0), radius);
    }

    void waterTower() {
        float radius = plot.width() / 2;
        float floor = plot.height() * 0.6f;
        Pen steel = pen.paint(Material.RUSTED_METAL);
        for (int leg = 0; leg < 4; leg++) {
            Pen side = steel.turnY(leg * QUARTER);
            side.rod(radius * 0.8f, -1, radius * 0.8f, radius * 0.65f, floor, radius * 0.65f, 0.08f);
            for (int tier = 0; tier < 2; tier++) {
                float low = radius * (0.78f - 0.065f * tier);
                float high = radius * (0.715f - 0.065f * tier);
                for (int hand : ShapeCurves.BOTH) {
                    side.rod(hand * low, tier * floor / 2, low, -hand * high, (tier + 1) * floor / 2, high, 0.03f);
                }
                side.rod(-high, (tier + 1) * floor / 2, high, high, (tier + 1) * floor / 2, high, 0.05f);
            }
        }
        float top = plot.height() - floor - 0.6f;
        pen.paint(Material.PAINTED_METAL, Palette.LINEN)
                .worn(SpatialField.blotches(1.2f, 0.15f, 0.5f, 1))
                .dirty(0.4f)
                .at(0, floor, 0)
                .lathe(24, 0, -0.3f, radius, 0, radius, top / 2, radius, top, radius + 0.1f, top, 0, top + 0.7f);
    }

    /** An eight-sided basin of still water round a pillar with a bowl. */
    void fountain() {
        Pen eight = pen.turnY(TURN / 16);
        float radius = plot.width() / 2 / ShapeCurves.cos(TURN / 16);
        Pen stone = pen.paint(Material.CONCRETE, Palette.WARM).dirty(0.35f).worn(0.15f);
        float edge = radius * ShapeCurves.sin(TURN / 16);
        for (int side = 0; side < 8; side++) {
            Pen wall = stone.turnY(side * TURN / 8).at(0, 0, plot.width() / 2).varied(0.15f);
            wall.paint(Material.TILE).box(-edge + 0.02f, 0, -0.3f, edge - 0.02f, 0.52f, -0.04f);
            wall.block(-edge - 0.01f, 0.5f, -0.36f, edge + 0.01f, 0.62f + 0.002f * side, 0.02f, 0.03f);
            wall.near(own ->
                    own.block(-edge - 0.02f, -0.05f, -0.1f, edge + 0.02f, own.range(0.11f, 0.13f), 0.04f, 0.025f));
        }
        Pen water = plot.variant() == 0 ? eight.paint(Material.GLASS) : eight.paint(Material.SAND);
        water.draw(mesh -> Surfaces.lathe(mesh, 8, radius - 0.2f, 0.5f, 0, 0.5f));
        stone.dirty((x, y, z) -> 0.7f - 0.2f * y)
                .lathe(
                        20, 0.55f, 0.4f, 0.52f, 0.75f, 0.4f, 0.85f, 0.36f, 1.3f, 0.45f, 1.45f, 0.85f, 1.62f, 0.95f,
                        1.78f, 0.86f, 1.78f, 0.36f, 1.66f, 0.3f, 2.05f, 0.42f, 2.2f, 0.3f, 2.36f, 0.1f, 2.48f, 0, 2.6f);
    }

    private static void shaft(Pen face, float half, float height) {
        Pen corner = face.at(-half, 0, 0);
        Pen wash = new Weathering(2 * half, height, 1, List.of(), true, face.seed())
                .apply(corner)
                .paint(Material.PLASTER, Palette.blend(Palette.ADOBE, Palette.SANDSTONE, 0.45f));
        new Skin(List.of()).band(wash, 0, 0, 2 * half, height);
        Pen stone = face.paint(Material.STONE, Palette.WARM).darker(0.75f).dirty(0.5f);
        for (int side : ShapeCurves.BOTH) {
            stone.box(side * (half + 0.06f), 0, -0.3f, side * (half - 0.55f), height - 0.2f, 0.07f);
            lancet(face.at(side * 0.6f, height - 5.2f, 0), 0.75f, 2.1f);
        }
        lancet(face.at(0, height * 0.42f, 0), 0.7f, 1.6f);
        stone.box(-half, height - 5.7f, 0, half, height - 5.45f, 0.14f);
        stone.box(-half, height * 0.54f, 0, half, height * 0.54f + 0.25f, 0.14f);
        face.paint(Material.PLASTER, Palette.SANDSTONE).near(own -> {
            for (int row = 0; row < 5; row++) {
                for (int column = 0; column < 8; column++) {
                    float x = (column - 4) * 0.4f;
                    float y = height * 0.57f + row * 0.7f;
                    boolean rising = (row + column) % 2 == 0;
                    own.rod(x, rising ? y : y + 0.7f, 0.02f, x + 0.4f, rising ? y + 0.7f : y, 0.02f, 0.06f);
                }
            }
        });
        TownGate.frieze(face.at(0, height - 1.8f, 0.05f), half);
        face.at(0, height - 0.2f, 0.07f).near(own -> TownGate.machicolation(own, half));
        face.near(own -> TownGate.putlogs(own, half - 0.5f, 0.2f * height, 0.54f * height));
        TownGate.battlements(corner.at(0, height, 0), 2 * half);
    }

    private static void lancet(Pen pen, float width, float height) {
        Opening arch = new Opening(Opening.Kind.VENT, 0, 0, width, height, 0, true);
        pen.at(0, 0, 0.04f).paint(Material.LAMP, Palette.TUNGSTEN).darker(0.35f).face(Glazing.outline(pen, arch));
        pen.at(0, 0, 0.06f)
                .paint(Material.PLASTER, Palette.SANDSTONE)
                .dirty(0.4f)
                .near(own -> {
                    Stonework.voussoirs(own, arch, 0.24f);
                    Stonework.jambs(own, arch, 0.16f);
                });
    }

    /** A pointed dome with three brass balls on a spike. */
    static void cupola(Pen pen, float radius) {
        pen.sheet(28, 12, (u, v) -> {
            float reach = radius * ShapeCurves.cos(v * QUARTER);
            return point(
                    reach * ShapeCurves.sin(u * TURN),
                    radius * (ShapeCurves.sin(v * QUARTER) + 0.25f * v * v),
                    reach * ShapeCurves.cos(u * TURN));
        });
        Pen brass = pen.clean().paint(Material.BARE_METAL, Palette.BRASS).at(0, radius * 1.2f, 0);
        brass.rod(0, 0, 0, 0, 1.7f, 0, 0.03f);
        for (int ball = 0; ball < 3; ball++) {
            float size = 0.46f - 0.11f * ball;
            brass.at(0, 0.4f + 0.42f * ball, 0).lump(size, size, size, 0);
        }
    }
}
