package sirocco.render.geometry;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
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
    private final int firstItem;
    private final Details[] details;
    private final Showing[] showings;
    private final int[] levels;
    private final int[] nextInBand;
    private final int[] firstInBand = new int[BANDS];
    private final IntBuffer lengths;
    private final PointerBuffer offsets;

    /** Appends its chunks to the things of a {@link CullingTree}. */
    ChunkSet(List<Chunk> chunks, Iterator<MeshRange> stored, List<CullingTree.Item> items) {
        bounds = Boxes.of(chunks.stream().map(Chunk::bounds).toList());
        details = chunks.stream()
                .map(chunk -> new Details(chunk.details(), stored))
                .toArray(Details[]::new);
        firstItem = items.size();
        for (int chunk = 0; chunk < details.length; chunk++) {
            items.add(new CullingTree.Item(items.size(), chunks.get(chunk).bounds(), details[chunk].range()));
        }
        showings = chunks.stream().map(Chunk::showing).toArray(Showing[]::new);
        levels = new int[chunks.size()];
        nextInBand = new int[chunks.size()];
        lengths = BufferUtils.createIntBuffer(chunks.size() + 1);
        offsets = BufferUtils.createPointerBuffer(chunks.size() + 1);
    }

    /** Draws those of the candidates that the sieve admits. */
    void draw(MeshBuffer buffer, BitSet candidates, DrawFilter sieve, FixturePhases fixtures) {
        sift(candidates, sieve, fixtures);
        lengths.clear();
        offsets.clear();
        for (int first : firstInBand) {
            for (int chunk = first; chunk >= 0; chunk = nextInBand[chunk]) {
                MeshRange model = details[chunk].model(levels[chunk]);
                lengths.put(model.indices());
                offsets.put((long) model.firstIndex() * Integer.BYTES);
            }
        }
        if (lengths.position() > 0) {
            buffer.draw(lengths.flip(), offsets.flip());
        }
    }

    private void sift(BitSet candidates, DrawFilter sieve, FixturePhases fixtures) {
        Arrays.fill(firstInBand, -1);
        int end = firstItem + levels.length;
        for (int item = candidates.nextSetBit(firstItem);
                item >= 0 && item < end;
                item = candidates.nextSetBit(item + 1)) {
            int chunk = item - firstItem;
            float distance = bounds.distance(chunk, sieve);
            levels[chunk] = details[chunk].levelAt(distance);
            if (levels[chunk] != Details.NONE && showings[chunk].isShown(fixtures) && bounds.passes(chunk, sieve)) {
                int band = Math.min(BANDS - 1, (int) (distance / BAND_METRES));
                nextInBand[chunk] = firstInBand[band];
                firstInBand[band] = chunk;
            }
        }
    }
}
