package sirocco.render.probe;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import sirocco.core.level.Fixture;

/**
 * What the probes owe to the lamps that can be put out. The lamps' light is baked once by itself, and each probe's is
 * divided among the lamps round it by how strongly each shines there.
 *
 * @param lampLight the words of a {@link ProbeVolume} that only lamps light
 */
public record LampShares(int[] lampLight, List<Claim> claims) {
    public static final LampShares NONE = new LampShares(new int[0], List.of());

    /** A share of 1. */
    static final int WHOLE = 255;

    /**
     * One light's part.
     *
     * @param entries each a probe's number, and in the lowest byte the light's share there
     */
    public record Claim(int fixture, int[] entries) {
        static int probe(int entry) {
            return entry >>> Byte.SIZE;
        }

        static int share(int entry) {
            return entry & WHOLE;
        }
    }

    static LampShares divide(int[] lampLight, ProbeGrid grid, LampMaps lamps, int[] fixtures, float lampsOn) {
        float[] totals = new float[grid.count()];
        Vector3f point = new Vector3f();
        for (int lamp = 0; lamp < fixtures.length; lamp++) {
            for (int probe : lamps.probesNear(lamp, grid, lampsOn)) {
                totals[probe] += lamps.influence(lamp, grid.position(probe, point), lampsOn);
            }
        }
        List<Claim> claims = new ArrayList<>();
        for (int lamp = 0; lamp < fixtures.length; lamp++) {
            if (fixtures[lamp] != Fixture.NONE) {
                IntStream.Builder entries = IntStream.builder();
                for (int probe : lamps.probesNear(lamp, grid, lampsOn)) {
                    float influence = lamps.influence(lamp, grid.position(probe, point), lampsOn);
                    int share = influence > 0 ? Math.round(WHOLE * influence / totals[probe]) : 0;
                    if (share > 0) {
                        entries.add((probe << Byte.SIZE) | share);
                    }
                }
                claims.add(new Claim(fixtures[lamp], entries.build().toArray()));
            }
        }
        return new LampShares(lampLight, claims);
    }

    int[] toWords() {
        IntBuffer words = IntBuffer.allocate(lampLight.length
                + claims.stream().mapToInt(claim -> 2 + claim.entries.length).sum());
        words.put(lampLight);
        claims.forEach(
                claim -> words.put(claim.fixture).put(claim.entries.length).put(claim.entries));
        return words.array();
    }

    static LampShares fromWords(int[] all, ProbeGrid grid) {
        IntBuffer words = IntBuffer.wrap(all);
        int[] lampLight = take(words, ProbeVolume.WORDS * grid.count());
        List<Claim> claims = new ArrayList<>();
        while (words.hasRemaining()) {
            claims.add(new Claim(words.get(), take(words, words.get())));
        }
        return new LampShares(lampLight, claims);
    }

    private static int[] take(IntBuffer words, int count) {
        int[] taken = new int[count];
        words.get(taken);
        return taken;
    }
}
