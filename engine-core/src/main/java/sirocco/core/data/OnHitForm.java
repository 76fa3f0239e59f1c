package sirocco.core.data;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sirocco.core.content.OnHit;

/** An item of {@code on_hit}: a name, a colon and a number, as in {@code stun:500}. */
record OnHitForm() implements ValueForm {
    private static final Pattern PARTS = Pattern.compile("([^:]{1,32}):\\s{0,8}(-?\\d{1,12}(?:\\.\\d{1,20})?)");
    private static final Choice NAMES = Choice.of(OnHit.Kind.values());
    private static final Quantity STUN = Quantity.milliseconds(1, 60_000);
    private static final Quantity POINTS = Quantity.count(1, 1000);

    @Override
    public Optional<Node> check(Node node, Findings findings) {
        Matcher parts = PARTS.matcher(node.value() instanceof String text ? text.strip() : "");
        if (!parts.matches()) {
            return findings.expected(node, "a name, a colon and a number, such as \"stun:500\" or \"apply_buff:2001\"");
        }
        return NAMES.check(node.with(parts.group(1)), findings)
                .map(Node::text)
                .flatMap(name -> valueOf(name)
                        .check(node.with(new BigDecimal(parts.group(2))), findings)
                        .map(value -> node.with(name + ":" + value.number().toPlainString())));
    }

    @Override
    public JsonSchema schema(boolean partial) {
        return JsonSchema.anyCase(NAMES.names(), " *: *[0-9]+(\\.[0-9]+)?")
                .and("examples", List.of("stun:500", "apply_buff:2001", "heal:30", "armour:50"));
    }

    private static ValueForm valueOf(String name) {
        return switch (OnHit.Kind.valueOf(name.toUpperCase(Locale.ROOT))) {
            case STUN -> STUN;
            case APPLY_BUFF -> new Reference(EntryKind.BUFF);
            case HEAL, ARMOUR -> POINTS;
        };
    }
}
