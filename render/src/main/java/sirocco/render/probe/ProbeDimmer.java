package sirocco.render.probe;

import java.util.List;
import java.util.function.IntConsumer;
import sirocco.core.level.FixturePhase;
import sirocco.core.scene.FixturePhases;
import sirocco.render.probe.LampShares.Claim;

/** Takes the light of broken lamps out of the probes. The result depends only on which lamps are out now. */
public final class ProbeDimmer {
    /** The share of a lamp's light that goes with it. The rest keeps a room from hiding a player from people but not bots. */
    private static final float LOST = 0.93f;

    private final ProbeVolume lit;
    private final ProbeVolume dimmed;
    private final int[] lampLight;
    private final List<Claim> claims;
    private final boolean[] out;

    /** For each probe, the sum of the shares of the lights that are out. */
    private final int[] lost;

    private int firstChanged;
    private int lastChanged;

    public ProbeDimmer(ProbeVolume lit, LampShares shares) {
        this.lit = lit;
        lampLight = shares.lampLight();
        claims = shares.claims();
        dimmed =
                claims.isEmpty() ? lit : new ProbeVolume(lit.grid(), lit.words().clone());
        out = new boolean[claims.size()];
        lost = new int[claims.isEmpty() ? 0 : lit.grid().count()];
    }

    public ProbeVolume volume() {
        return dimmed;
    }

    /** Follows the lamps' phases, and names each slice across Z in which probes may have changed. */
    public void follow(FixturePhases fixtures, IntConsumer changedSlice) {
        firstChanged = Integer.MAX_VALUE;
        lastChanged = -1;
        for (int i = 0; i < out.length; i++) {
            if (out[i] != (fixtures.phase(claims.get(i).fixture()) == FixturePhase.BROKEN)) {
                out[i] = !out[i];
                shift(claims.get(i), out[i] ? 1 : -1);
            }
        }
        for (int slice = firstChanged; slice <= lastChanged; slice++) {
            changedSlice.accept(slice);
        }
    }

    private void shift(Claim claim, int sign) {
        for (int entry : claim.entries()) {
            int probe = Claim.probe(entry);
            lost[probe] += sign * Claim.share(entry);
            float share = LOST * Math.min(1, (float) lost[probe] / LampShares.WHOLE);
            for (int at = probe * ProbeVolume.WORDS, way = 0; way < Probes.WAYS; way++, at++) {
                dimmed.words()[at] = lost[probe] == 0 ? lit.words()[at] : less(lit.words()[at], lampLight[at], share);
            }
            firstChanged = Math.min(firstChanged, lit.grid().index(probe, 2));
            lastChanged = Math.max(lastChanged, lit.grid().index(probe, 2));
        }
    }

    private static int less(int colour, int part, float share) {
        return ProbeVolume.colour(
                less(colour, part, share, 0), less(colour, part, share, 1), less(colour, part, share, 2));
    }

    private static float less(int colour, int part, float share, int channel) {
        float all = ProbeVolume.channel(colour, channel);
        return all - share * Math.min(all, ProbeVolume.channel(part, channel));
    }
}
