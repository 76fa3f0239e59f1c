package sirocco.fx.outfit;

import java.util.List;
import sirocco.core.content.EnemyType;
import sirocco.core.mesh.Material;
import sirocco.fx.sculpt.SculptPaint;

/**
 * What soldiers wear. The two sides differ first in lightness, then in blue against orange and in their packs, so that
 * they can be told apart with any kind of colour vision. Each of a wave's enemies has a colour and an outline of its own.
 */
public enum Uniform {
    /** Pale desert dress with blue marks: the player's own side. */
    FRIEND,
    /** Dark dress with orange marks and a tall pack. */
    FOE,
    /** Red, with a head wrap and no pack. */
    RUNNER,
    /** Moss green, under a hood and a ragged cape. */
    HOODED,
    /** Yellow, with a gas mask and canisters. */
    BOMBER,
    /** Black, under steel plates and a visor. */
    JUGGERNAUT;

    /** What players wear. */
    public static final List<Uniform> SIDES = List.of(FRIEND, FOE);

    public static Uniform of(EnemyType.Garb garb) {
        return switch (garb) {
            case SOLDIER -> FOE;
            case RUNNER -> RUNNER;
            case HOODED -> HOODED;
            case BOMBER -> BOMBER;
            case JUGGERNAUT -> JUGGERNAUT;
        };
    }

    public SculptPaint cloth() {
        return switch (this) {
            case FRIEND -> new SculptPaint(Material.CAMOUFLAGE, 0.43, 0.35, 0.24);
            case FOE -> new SculptPaint(Material.CAMOUFLAGE, 0.062, 0.068, 0.058);
            case RUNNER -> new SculptPaint(Material.CAMOUFLAGE, 0.2, 0.034, 0.028);
            case HOODED -> new SculptPaint(Material.CAMOUFLAGE, 0.095, 0.125, 0.052);
            case BOMBER -> new SculptPaint(Material.WEBBING, 0.3, 0.2, 0.036);
            case JUGGERNAUT -> new SculptPaint(Material.WEBBING, 0.026, 0.028, 0.034);
        };
    }

    /** The colour of scarf, arm bands and flags. */
    public SculptPaint mark() {
        return this == FRIEND
                ? new SculptPaint(Material.WEBBING, 0.045, 0.135, 0.33)
                : new SculptPaint(Material.WEBBING, 0.46, 0.115, 0.028);
    }

    /** Whether it has the usual helmet, and nothing else in its place. */
    boolean helmeted() {
        return this == FRIEND || this == FOE || this == BOMBER;
    }

    SculptPaint gear() {
        return this == FRIEND
                ? new SculptPaint(Material.WEBBING, 0.3, 0.22, 0.13)
                : new SculptPaint(Material.WEBBING, 0.034, 0.036, 0.034);
    }

    SculptPaint boots() {
        return this == FRIEND
                ? new SculptPaint(Material.LEATHER, 0.26, 0.18, 0.1)
                : new SculptPaint(Material.LEATHER, 0.034, 0.029, 0.025);
    }
}
