package sirocco.core.data;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.content.BuffType;
import sirocco.core.content.Content;
import sirocco.core.content.OnHit;
import sirocco.core.content.Phase;
import sirocco.core.content.Skill;
import sirocco.core.content.Tuning;
import sirocco.core.content.Weapon;
import sirocco.core.input.Loadout;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.query.Overlap;

/** Turns checked entries into content: milliseconds into ticks, and decimals into fixed point with no float between. */
final class Conversion {
    private static final int CENTIMETRES_PER_METRE = 100;
    private static final int MILLISECONDS_PER_SECOND = 1000;
    private static final int DEGREES_PER_TURN = 360;

    private Conversion() {}

    static Content content(Library library) {
        return new Content(
                library.all(EntryKind.WEAPON).stream().map(Conversion::weapon).toList(),
                library.all(EntryKind.SKILL).stream().map(Conversion::skill).toList(),
                library.all(EntryKind.BUFF).stream().map(Conversion::buff).toList(),
                tuning(library.all(EntryKind.TUNING).get(0).get("tuning")),
                library.canonical());
    }

    private static Weapon weapon(Node node) {
        int id = whole(node, "weapon_id");
        Node bullet = node.get("bullet");
        return new Weapon(
                id,
                text(node, "name", "Weapon " + id),
                choice(node, "model", Weapon.Model.class),
                choice(node, "slot", Weapon.Slot.class),
                flag(node, "automatic"),
                ticks(node, "interval"),
                whole(node, "magazine"),
                whole(node, "reserve"),
                new Weapon.Ballistics(
                        whole(bullet, "pellets"),
                        metres(bullet, "speed"),
                        metres(bullet, "range"),
                        factor(bullet, "penetration")),
                harm(node.get("damage")),
                handling(node.get("handling")),
                spread(node.get("spread")),
                recoil(node.get("recoil")));
    }

    private static Weapon.Harm harm(Node node) {
        return new Weapon.Harm(
                whole(node, "near"),
                whole(node, "far"),
                metres(node, "near_range"),
                metres(node, "far_range"),
                factor(node, "head"),
                factor(node, "body"),
                factor(node, "limb"),
                whole(node, "crit_chance"));
    }

    private static Weapon.Handling handling(Node node) {
        return new Weapon.Handling(
                ticks(node, "draw"),
                ticks(node, "aim"),
                ticks(node, "reload"),
                ticks(node, "empty_reload"),
                ticks(node, "sprint_out"),
                factor(node, "mobility"),
                factor(node, "aimed_mobility"),
                factor(node, "zoom"));
    }

    private static Weapon.Spread spread(Node node) {
        return new Weapon.Spread(
                angle(node, "hip"),
                angle(node, "aimed"),
                factor(node, "crouched"),
                angle(node, "moving"),
                angle(node, "airborne"),
                angle(node, "per_shot"),
                angle(node, "max_bloom"),
                angle(node, "recovery"));
    }

    private static Weapon.Recoil recoil(Node node) {
        List<Weapon.Kick> pattern = node.get("pattern").items().stream()
                .map(Node::items)
                .map(kick -> new Weapon.Kick(
                        angle(kick.get(0).number()), angle(kick.get(1).number())))
                .toList();
        return new Weapon.Recoil(pattern, factor(node, "aimed"), angle(node, "recovery"));
    }

    private static Skill skill(Node node) {
        int id = whole(node, "skill_id");
        Node cast = node.get("cast");
        List<Phase> phases =
                node.get("phases").items().stream().map(Conversion::phase).toList();
        return new Skill(
                id,
                text(node, "name", "Skill " + id),
                text(node, "description", ""),
                node.has("style") ? choice(node, "style", Skill.Style.class) : styleOf(phases),
                choice(cast, "type", Skill.Cast.class),
                metres(cast, "range"),
                ticks(cast, "cd"),
                phases);
    }

    private static Skill.Style styleOf(List<Phase> phases) {
        if (phases.stream().anyMatch(Phase.Dash.class::isInstance)) {
            return Skill.Style.CHARGE;
        }
        boolean hostile = phases.stream()
                .anyMatch(phase -> phase instanceof Phase.Hit hit && hit.target() == Phase.Target.ENEMIES);
        return hostile ? Skill.Style.BLAST : Skill.Style.STIM;
    }

    private static Phase phase(Node node) {
        int ticks = ticks(node, "duration");
        return switch (node.get("type").text()) {
            case "windup" -> new Phase.Windup(ticks, flag(node, "cancelable"));
            case "recovery" -> new Phase.Recovery(ticks, flag(node, "cancelable"));
            case "dash" -> new Phase.Dash(ticks, metres(node, "distance"));
            default -> hit(node, ticks);
        };
    }

    private static Phase hit(Node node, int ticks) {
        List<Node> damage = node.get("damage").items();
        return new Phase.Hit(
                ticks,
                choice(node, "target", Phase.Target.class),
                node.has("shape") ? choice(node, "shape", Overlap.Shape.class) : Overlap.Shape.SPHERE,
                metres(node, "radius"),
                metres(node, "length"),
                metres(node, "width"),
                metres(node, "height"),
                angle(node, "angle"),
                damage.get(0).number().intValueExact(),
                damage.get(1).number().intValueExact(),
                whole(node, "crit_chance"),
                node.get("on_hit").items().stream().map(Conversion::onHit).toList());
    }

    private static OnHit onHit(Node node) {
        int colon = node.text().indexOf(':');
        OnHit.Kind kind = OnHit.Kind.valueOf(node.text().substring(0, colon).toUpperCase(Locale.ROOT));
        BigDecimal value = new BigDecimal(node.text().substring(colon + 1));
        return new OnHit(kind, kind == OnHit.Kind.STUN ? ticks(value) : value.intValueExact());
    }

    private static BuffType buff(Node node) {
        int id = whole(node, "buff_id");
        return new BuffType(
                id,
                text(node, "name", "Buff " + id),
                choice(node, "type", BuffType.Kind.class),
                ticks(node, "duration"),
                ticks(node, "period"),
                whole(node, "amount"),
                choice(node, "stacking", BuffType.Stacking.class),
                Math.max(1, whole(node, "max_stacks")));
    }

    private static Tuning tuning(Node node) {
        Node loadout = node.get("loadout");
        Node points = node.get("points");
        Node domination = node.get("domination");
        Node match = node.get("match");
        return new Tuning(
                new Loadout(
                        whole(loadout, "primary"),
                        whole(loadout, "secondary"),
                        whole(loadout, "first_skill"),
                        whole(loadout, "second_skill")),
                whole(node, "stun_buff"),
                factor(node, "crit_factor"),
                life(node.get("life")),
                melee(node.get("melee")),
                throwing(node.get("throw")),
                frag(node.get("frag")),
                smoke(node.get("smoke")),
                drops(node.get("drops")),
                new Tuning.Points(
                        whole(points, "kill"),
                        whole(points, "headshot"),
                        whole(points, "assist"),
                        whole(points, "capture")),
                new Tuning.Domination(ticks(domination, "capture"), ticks(domination, "score_period")),
                new Tuning.Flow(ticks(match, "end_screen"), metres(match, "safe_distance")),
                Stream.of(Surface.values())
                        .map(surface -> metres(node.get("penetration"), ValueForm.Choice.nameOf(surface)))
                        .toList());
    }

    private static Tuning.Life life(Node node) {
        return new Tuning.Life(
                ticks(node, "respawn"),
                ticks(node, "protection"),
                ticks(node, "regeneration_delay"),
                whole(node, "regeneration"),
                whole(node, "max_armour"),
                factor(node, "armour_share"),
                metres(node, "safe_fall_speed"),
                metres(node, "lethal_fall_speed"));
    }

    private static Tuning.Melee melee(Node node) {
        return new Tuning.Melee(
                whole(node, "damage"),
                whole(node, "back_damage"),
                metres(node, "range"),
                angle(node, "angle"),
                ticks(node, "strike"),
                ticks(node, "duration"));
    }

    private static Tuning.Throw throwing(Node node) {
        return new Tuning.Throw(
                ticks(node, "pin"),
                ticks(node, "duration"),
                metres(node, "speed"),
                angle(node, "loft"),
                metres(node, "radius"),
                factor(node, "restitution"),
                factor(node, "grip"));
    }

    private static Tuning.Frag frag(Node node) {
        return new Tuning.Frag(
                whole(node, "count"),
                ticks(node, "fuse"),
                whole(node, "damage"),
                metres(node, "inner_radius"),
                metres(node, "radius"));
    }

    private static Tuning.Smoke smoke(Node node) {
        return new Tuning.Smoke(
                whole(node, "count"),
                ticks(node, "fuse"),
                metres(node, "radius"),
                ticks(node, "grow"),
                ticks(node, "fade"),
                ticks(node, "duration"));
    }

    private static Tuning.Drops drops(Node node) {
        return new Tuning.Drops(
                whole(node, "ammunition_chance"),
                whole(node, "armour_chance"),
                whole(node, "magazines"),
                whole(node, "armour"),
                ticks(node, "duration"),
                metres(node, "radius"));
    }

    private static String text(Node node, String key, String fallback) {
        return node.has(key) ? node.get(key).text() : fallback;
    }

    private static boolean flag(Node node, String key) {
        return node.get(key).value().equals(true);
    }

    private static <E extends Enum<E>> E choice(Node node, String key, Class<E> type) {
        return Enum.valueOf(type, node.get(key).text().toUpperCase(Locale.ROOT));
    }

    private static int whole(Node node, String key) {
        return number(node, key).intValueExact();
    }

    private static int ticks(Node node, String key) {
        return ticks(number(node, key));
    }

    private static int ticks(BigDecimal milliseconds) {
        return scale(milliseconds, Config.TICK_RATE, MILLISECONDS_PER_SECOND, RoundingMode.CEILING);
    }

    private static int metres(Node node, String key) {
        return scale(number(node, key), Fixed.ONE, CENTIMETRES_PER_METRE, RoundingMode.DOWN);
    }

    private static int factor(Node node, String key) {
        return scale(number(node, key), Fixed.ONE, 1, RoundingMode.DOWN);
    }

    private static int angle(Node node, String key) {
        return angle(number(node, key));
    }

    private static int angle(BigDecimal degrees) {
        return scale(degrees, Angle.TURN, DEGREES_PER_TURN, RoundingMode.DOWN);
    }

    /** A field that does not belong in this entry, such as a sphere's length, counts as zero. */
    private static BigDecimal number(Node node, String key) {
        return node.has(key) ? node.get(key).number() : BigDecimal.ZERO;
    }

    private static int scale(BigDecimal value, int times, int over, RoundingMode rounding) {
        return value.multiply(BigDecimal.valueOf(times))
                .divide(BigDecimal.valueOf(over), 0, rounding)
                .intValueExact();
    }
}
