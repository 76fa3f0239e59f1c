package sirocco.fx.outfit;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.SculptPaint;

/**
 * What sets one soldier apart from the rest of a side: their build, their head and their load.
 *
 * @param girth the thickness of limbs, as a share of the usual
 * @param complexion from 0, pale, to 1, dark
 * @param rolled whether the sleeves are rolled up
 * @param plain whether the trousers have no pattern
 */
record SoldierKit(
        float girth, float complexion, Hat hat, Mask mask, Eyewear eyewear, Pack pack, boolean rolled, boolean plain) {
    enum Hat {
        NONE,
        HELMET,
        /** A helmet with night-vision tubes folded up on it. */
        NIGHT_HELMET,
        CAP,
        HEAD_WRAP
    }

    enum Mask {
        /** The scarf, drawn up over the nose. */
        SCARF,
        BALACLAVA
    }

    enum Eyewear {
        NONE,
        GLASSES,
        GOGGLES
    }

    enum Pack {
        NONE,
        /** Flat, with pouches on it. */
        PANEL,
        WATER,
        RADIO,
        /** Tall, with a roll on top. */
        RUCKSACK
    }

    static final List<SoldierKit> FRIENDS = List.of(
            new SoldierKit(1, 0.3f, Hat.HELMET, Mask.SCARF, Eyewear.GOGGLES, Pack.PANEL, false, false),
            new SoldierKit(1.05f, 0.9f, Hat.NIGHT_HELMET, Mask.BALACLAVA, Eyewear.GLASSES, Pack.RADIO, false, false),
            new SoldierKit(0.95f, 0.2f, Hat.CAP, Mask.SCARF, Eyewear.GLASSES, Pack.WATER, false, true),
            new SoldierKit(1, 0.5f, Hat.HELMET, Mask.BALACLAVA, Eyewear.GOGGLES, Pack.WATER, false, false));

    static final List<SoldierKit> FOES = List.of(
            new SoldierKit(1, 0.2f, Hat.HELMET, Mask.BALACLAVA, Eyewear.GOGGLES, Pack.RUCKSACK, false, false),
            new SoldierKit(1.05f, 0.35f, Hat.CAP, Mask.BALACLAVA, Eyewear.NONE, Pack.RUCKSACK, false, true),
            new SoldierKit(1, 0.7f, Hat.NIGHT_HELMET, Mask.SCARF, Eyewear.GOGGLES, Pack.RUCKSACK, false, false),
            new SoldierKit(0.95f, 0.15f, Hat.HEAD_WRAP, Mask.SCARF, Eyewear.GLASSES, Pack.RUCKSACK, false, true));

    /** What a wave's enemy wears under the things of its kind. */
    static List<SoldierKit> enemy(float girth, Hat hat, Eyewear eyewear, boolean rolled) {
        return List.of(new SoldierKit(girth, 0.35f, hat, Mask.SCARF, eyewear, Pack.NONE, rolled, false));
    }

    SculptPaint skin() {
        // Dust and sweat take the shine off it, and the weave is too fine to be seen.
        return new SculptPaint(
                Material.WEBBING,
                Ease.mix(0.27f, 0.1f, complexion),
                Ease.mix(0.15f, 0.056f, complexion),
                Ease.mix(0.1f, 0.036f, complexion));
    }

    SculptPaint hair() {
        return new SculptPaint(Material.KNIT, 0.085, 0.054, 0.034).times(1 - 0.6 * complexion);
    }

    boolean helmeted() {
        return hat == Hat.HELMET || hat == Hat.NIGHT_HELMET;
    }
}
