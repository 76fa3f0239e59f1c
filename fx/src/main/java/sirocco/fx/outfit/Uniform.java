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
            case FRIEND -> new SculptPaint(Material.CAMOUFLAGE, 0.3, 0.255, 0.18);
            case FOE -> new SculptPaint(Material.CAMOUFLAGE, 0.05, 0.055, 0.06);
            case RUNNER -> new SculptPaint(Material.CAMOUFLAGE, 0.2, 0.034, 0.028);
            case HOODED -> new SculptPaint(Material.CAMOUFLAGE, 0.095, 0.125, 0.052);
            case BOMBER -> new SculptPaint(Material.WEBBING, 0.3, 0.2, 0.036);
            case JUGGERNAUT -> new SculptPaint(Material.WEBBING, 0.026, 0.028, 0.034);
        };
    }

    /** The colour of scarf, arm bands and flags. */
    public SculptPaint mark() {
        return this == FRIEND
                ? new SculptPaint(Material.WEBBING, 0.03, 0.08, 0.18)
                : new SculptPaint(Material.WEBBING, 0.46, 0.115, 0.028);
    }

    /** The kits that go with it. The first is the one that is seen from afar. */
    List<SoldierKit> kits() {
        return switch (this) {
            case FRIEND -> SoldierKit.FRIENDS;
            case FOE -> SoldierKit.FOES;
            case RUNNER -> SoldierKit.enemy(0.92f, SoldierKit.Hat.NONE, SoldierKit.Eyewear.NONE, true);
            case HOODED -> SoldierKit.enemy(0.96f, SoldierKit.Hat.NONE, SoldierKit.Eyewear.GLASSES, false);
            case BOMBER -> SoldierKit.enemy(1, SoldierKit.Hat.HELMET, SoldierKit.Eyewear.GOGGLES, false);
            case JUGGERNAUT -> SoldierKit.enemy(1.1f, SoldierKit.Hat.NONE, SoldierKit.Eyewear.NONE, false);
        };
    }

    SculptPaint scarf() {
        return this == FRIEND
                ? new SculptPaint(Material.WEBBING, 0.105, 0.11, 0.095)
                : new SculptPaint(Material.WEBBING, 0.16, 0.06, 0.03);
    }

    /** A balaclava. */
    SculptPaint hood() {
        return this == FRIEND
                ? new SculptPaint(Material.KNIT, 0.125, 0.115, 0.08)
                : new SculptPaint(Material.KNIT, 0.03, 0.03, 0.031);
    }

    /** The plate carrier and the belt. */
    SculptPaint gear() {
        return this == FRIEND
                ? new SculptPaint(Material.WEBBING, 0.14, 0.105, 0.064)
                : new SculptPaint(Material.WEBBING, 0.036, 0.037, 0.038);
    }

    /** Pouches and packs, which never quite match the carrier. */
    SculptPaint bags() {
        return this == FRIEND
                ? new SculptPaint(Material.CAMOUFLAGE, 0.185, 0.16, 0.105)
                : new SculptPaint(Material.WEBBING, 0.06, 0.062, 0.04);
    }

    /** Moulded things: buckles, rails, ear cups and knee caps. */
    SculptPaint moulding() {
        return this == FRIEND
                ? new SculptPaint(Material.POLYMER, 0.085, 0.068, 0.045)
                : new SculptPaint(Material.POLYMER, 0.03, 0.031, 0.032);
    }

    SculptPaint boots() {
        return this == FRIEND
                ? new SculptPaint(Material.LEATHER, 0.13, 0.09, 0.055)
                : new SculptPaint(Material.LEATHER, 0.05, 0.04, 0.032);
    }
}
