package sirocco.render.geometry;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import sirocco.core.scene.FixturePhases;
import sirocco.render.street.Chunk;
import sirocco.render.street.Showing;

/** Merged meshes that are drawn in one call, from near to far so that what is hidden is not shaded. */
final class ChunkSet {
    /** Chunks are sorted into bands of distance, of which the last takes all the rest. */
    private static final int BANDS = 64;

    private static final float BAND_METRES = 2;

    private final Boxes bounds;
    private final List<Details> details;
    private final Showing[] showings;
    private final int[] levels;
    private final int[] nextInBand;
    private final int[] firstInBand = new int[BANDS];
    private final IntBuffer lengths;
    private final PointerBuffer offsets;

    ChunkSet(List<Chunk> chunks, Iterator<MeshRange> stored) {
        bounds = Boxes.of(chunks.stream().map(Chunk::bounds).toList());
        details = chunks.stream()
                .map(chunk -> new Details(chunk.details(), stored))
                .toList();
        showings = chunks.stream().map(Chunk::showing).toArray(Showing[]::new);
        levels = new int[chunks.size()];
        nextInBand = new int[chunks.size()];
        lengths = BufferUtils.createIntBuffer(chunks.size() + 1);
        offsets = BufferUtils.createPointerBuffer(chunks.size() + 1);
    }

    /** Draws every {@code parts}th chunk that the sieve admits, starting at the one numbered {@code part}. */
    void draw(MeshBuffer buffer, DrawFilter sieve, FixturePhases fixtures, int part, int parts) {
        sift(sieve, fixtures, part, parts);
        lengths.clear();
        offsets.clear();
        for (int first : firstInBand) {
            for (int chunk = first; chunk >= 0; chunk = nextInBand[chunk]) {
                MeshRange model = details.get(chunk).model(levels[chunk]);
                lengths.put(model.indices());
                offsets.put((long) model.firstIndex() * Integer.BYTES);
            }
        }
        if (lengths.position() > 0) {
            buffer.draw(lengths.flip(), offsets.flip());
        }
    }

    private void sift(DrawFilter sieve, FixturePhases fixtures, int part, int parts) {
        Arrays.fill(firstInBand, -1);
        for (int chunk = part; chunk < levels.length; chunk += parts) {
            float distance = bounds.distance(chunk, sieve);
            levels[chunk] = details.get(chunk).levelAt(distance);
            if (levels[chunk] != Details.NONE && showings[chunk].isShown(fixtures) && bounds.passes(chunk, sieve)) {
                int band = Math.min(BANDS - 1, (int) (distance / BAND_METRES));
                nextInBand[chunk] = firstInBand[band];
                firstInBand[band] = chunk;
            }
        }
    }
}
