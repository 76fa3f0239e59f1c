package sirocco.core.data;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sirocco.core.content.OnHit;
import sirocco.core.field.Unit;
import sirocco.core.form.Binding;
import sirocco.core.form.ChoiceForm;
import sirocco.core.form.JsonSchema;
import sirocco.core.form.Quantity;
import sirocco.core.form.ReferenceForm;
import sirocco.core.form.ValueForm;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;

/** An item of {@code on_hit}: a name, a colon and a number, as in {@code stun:500}. */
record OnHitForm() implements ValueForm {
    private static final Pattern PARTS = Pattern.compile("([^:]{1,32}):\\s{0,8}(-?\\d{1,12}(?:\\.\\d{1,20})?)");
    private static final ChoiceForm NAMES = ChoiceForm.of(OnHit.Kind.class);
    private static final Quantity STUN = new Quantity(1, 60_000, Unit.TIME);
    private static final Quantity POINTS = new Quantity(1, 1000, Unit.COUNT);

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

    @Override
    public Object bind(Node node, Binding binding) {
        int colon = node.text().indexOf(':');
        String name = node.text().substring(0, colon);
        Node value = node.with(new BigDecimal(node.text().substring(colon + 1)));
        return new OnHit(kindOf(name), (int) valueOf(name).bind(value, binding));
    }

    @Override
    public Object unbind(Object value) {
        OnHit effect = (OnHit) value;
        String name = ChoiceForm.nameOf(effect.kind());
        return name + ":" + valueOf(name).unbind(effect.value());
    }

    private static OnHit.Kind kindOf(String name) {
        return OnHit.Kind.valueOf(name.toUpperCase(Locale.ROOT));
    }

    private static ValueForm valueOf(String name) {
        return switch (kindOf(name)) {
            case STUN -> STUN;
            case APPLY_BUFF -> new ReferenceForm("buff");
            case HEAL, ARMOUR -> POINTS;
        };
    }
}
