package sirocco.core.data;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sirocco.core.content.Weapon;
import sirocco.core.field.Mistakes;
import sirocco.core.form.RecordFile;
import sirocco.core.json.Findings;
import sirocco.core.json.JsonReader;
import sirocco.core.json.Node;
import sirocco.core.json.Source;
import sirocco.core.json.Wording;
import sirocco.core.look.GunGestures;
import sirocco.core.look.GunKit;
import sirocco.core.look.GunLook;
import sirocco.core.look.GunShape;
import sirocco.core.look.Timbre;
import sirocco.core.look.Works;

/**
 * The built-in looks, one for each {@link Weapon.Model}, and the kit. They are no part of a match's data, and are read
 * only when something is first seen or heard, or when a weapon has a look of its own.
 */
public final class GunLooks {
    private static final String LOOK = "look";
    private static final String PARTS = "parts";
    private static final String KIT = "kit";
    private static final int FORMAT = 1;

    /** The most solids in a look's own parts, with every copy and mirror image counted. */
    private static final int MOST_SOLIDS = 2000;

    /** Read when first needed, once. */
    private static final class BuiltIn {
        static final RecordFile<GunLook> FILE = RecordFile.of(GunLook.class, "gun look", FORMAT);
        static final List<GunLook> LOOKS = Stream.of(Weapon.Model.values())
                .map(model -> FILE.resource(GunLooks.class, fileOf(word(model))).orThrow())
                .toList();
        static final GunKit SHARED = RecordFile.of(GunKit.class, "gun kit", FORMAT)
                .resource(GunLooks.class, fileOf(KIT))
                .orThrow();
        static final Map<String, List<GunShape>> NAMED = named();

        private static Map<String, List<GunShape>> named() {
            Map<String, List<GunShape>> all = new TreeMap<>();
            SHARED.parts().forEach((name, shapes) -> all.put(KIT + "." + name, shapes));
            for (Weapon.Model model : Weapon.Model.values()) {
                LOOKS.get(model.ordinal()).parts().forEach((name, shapes) -> all.put(word(model) + "." + name, shapes));
            }
            return Collections.unmodifiableMap(all);
        }
    }

    private GunLooks() {}

    public static GunLook of(Weapon.Model model) {
        return BuiltIn.LOOKS.get(model.ordinal());
    }

    /** A weapon's whole look, with every part. */
    public static GunLook of(Weapon weapon) {
        GunLook usual = of(weapon.model());
        return weapon.look().map(own -> own.withPartsOf(usual)).orElse(usual);
    }

    /** The same as {@code of(weapon).works()}, without allocating. */
    public static Works works(Weapon weapon) {
        return weapon.look().orElse(of(weapon.model())).works();
    }

    public static GunGestures.Check check(Weapon weapon) {
        return weapon.look().orElse(of(weapon.model())).gestures().check();
    }

    public static Timbre timbre(Weapon weapon) {
        return weapon.look().orElse(of(weapon.model())).timbre();
    }

    /** Whether a weapon is loaded round by round from below, and so has no box, whatever its look has. */
    public static boolean tubeFed(Weapon weapon) {
        Works works = works(weapon);
        return weapon.handling().roundByRound()
                && works.feed() == Works.Feed.MAGAZINE
                && works.breech().up() <= 0;
    }

    public static GunKit kit() {
        return BuiltIn.SHARED;
    }

    /** Every part that a shape can name, under names such as {@code marksman.stock} and {@code kit.bipod}. */
    public static Map<String, List<GunShape>> parts() {
        return BuiltIn.NAMED;
    }

    /** A weapon's entry, with what its look leaves out filled in from its model's, all but the parts. */
    static Node completed(Node weapon) {
        if (!weapon.has(LOOK)) {
            return weapon;
        }
        String written =
                weapon.has("model") ? weapon.get("model").value().toString().strip() : "";
        Weapon.Model model = Stream.of(Weapon.Model.values())
                .filter(each -> word(each).equalsIgnoreCase(written))
                .findFirst()
                .orElse(Weapon.Model.RIFLE);
        Node usual = JsonReader.read(Source.resource(GunLooks.class, fileOf(word(model))), new Findings())
                .orElseThrow();
        usual.members().remove(PARTS);
        Map<String, Node> members = new LinkedHashMap<>(weapon.members());
        members.put(LOOK, weapon.get(LOOK).over(usual));
        return weapon.with(members);
    }

    /** Reports each shape that names a part which does not exist, and a look that is too intricate. */
    static void check(GunLook look, Mistakes mistakes) {
        for (List<GunShape> shapes : look.parts().values()) {
            for (GunShape shape : shapes) {
                if (shape.type() == GunShape.Kind.PART && !parts().containsKey(shape.name())) {
                    mistakes.error(
                            shape,
                            "name",
                            "there is no part " + Wording.quote(shape.name()) + "; " + remedy(shape.name()));
                }
            }
        }
        long solids =
                look.parts().values().stream().mapToLong(GunLooks::solidsIn).sum();
        if (solids > MOST_SOLIDS) {
            mistakes.error(
                    look,
                    PARTS,
                    "they come to " + solids + " solids, and the limit is " + MOST_SOLIDS + "; lower some counts");
        }
    }

    private static long solidsIn(List<GunShape> part) {
        long solids = 0;
        for (GunShape shape : part) {
            long each =
                    shape.type() == GunShape.Kind.PART ? solidsIn(parts().getOrDefault(shape.name(), List.of())) : 1;
            solids += each * shape.count() * (shape.side() == GunShape.Side.BOTH ? 2 : 1);
        }
        return solids;
    }

    private static String remedy(String wrong) {
        String owner = wrong.substring(0, wrong.indexOf('.') + 1);
        List<String> siblings =
                parts().keySet().stream().filter(name -> name.startsWith(owner)).toList();
        if (!siblings.isEmpty()) {
            return Wording.suggestion(wrong, siblings);
        }
        String models = Stream.of(Weapon.Model.values()).map(GunLooks::word).collect(Collectors.joining(", "));
        return "before the dot, write " + KIT + " or one of " + models;
    }

    private static String word(Weapon.Model model) {
        return model.name().toLowerCase(Locale.ROOT);
    }

    private static String fileOf(String name) {
        return "looks/" + name + ".json";
    }
}
