package sirocco.core.look;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;

/** All that is seen and heard of a gun. Its space has the origin on the bore, above the trigger. */
@Noun("a look")
public record GunLook(
        @Doc("What the shapes whose paint is furniture are made of")
        GunPaint furniture,

        @Doc("Lists of shapes by name. Each replaces the model's part of that name, and an empty one removes it")
        @Items(max = 64)
        @Chars(max = 24, pattern = NAME, hint = "a name of small letters, digits and _")
        @Default("{}")
        Map<String, List<GunShape>> parts,

        @Doc("Where things are fixed to it, and where they leave it")
        Sockets sockets,

        @Doc("How it is held") Hands hands,
        @Doc("How it is drawn, looked over and reloaded") GunGestures gestures,
        @Doc("How it is fed and how it cycles") Works works,
        @Doc("How it sounds") Timbre timbre) {

    static final String NAME = "[a-z][a-z0-9_]*";

    /** The farthest, in millimetres, that anything may be from the trigger. */
    static final int REACH = 2000;

    /** This look, with the parts of another wherever it has none of that name. */
    public GunLook withPartsOf(GunLook base) {
        Map<String, List<GunShape>> all = new LinkedHashMap<>(base.parts);
        all.putAll(parts);
        return new GunLook(furniture, all, sockets, hands, gestures, works, timbre);
    }
}
