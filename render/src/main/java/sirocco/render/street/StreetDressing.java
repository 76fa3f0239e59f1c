package sirocco.render.street;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sirocco.core.config.Preset;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.mesh.MeshBuilder;

/** Builds the town's meshes from a level alone, the same every time. */
public final class StreetDressing {
    /** Square metres that a brush's largest side must have for it to be worth testing other things against. */
    private static final float OCCLUDER_AREA = 6;

    private StreetDressing() {}

    public static Street build(Level level, Preset preset) {
        List<Chunk> chunks = new ArrayList<>();
        for (Brush brush : level.brushes()) {
            if (brush.blocks() != Brush.BODIES) {
                MeshBuilder mesh = new MeshBuilder();
                BareBrush.draw(mesh, brush);
                List<Detail> details = List.of(new Detail(mesh.build(), Float.POSITIVE_INFINITY));
                chunks.add(new Chunk(
                        Box.of(brush.bounds()), details, brush.bounds().maxY() > 0));
            }
        }
        return new Street(chunks, List.of(), List.of(), occluders(level));
    }

    private static List<Box> occluders(Level level) {
        return level.brushes().stream()
                .filter(brush -> brush.blocks() == Brush.SOLID && brush.cuts().isEmpty())
                .map(brush -> Box.of(brush.bounds()))
                .filter(box -> box.maxY() > 0 && largestSide(box) >= OCCLUDER_AREA)
                .sorted(Comparator.comparingDouble(box -> -largestSide(box)))
                .toList();
    }

    private static float largestSide(Box box) {
        return (box.maxY() - box.minY()) * Math.max(box.maxX() - box.minX(), box.maxZ() - box.minZ());
    }
}
