package sirocco.core.form;

import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sirocco.core.field.Checked;
import sirocco.core.field.Mistakes;
import sirocco.core.json.Findings;
import sirocco.core.json.Node;
import sirocco.core.json.SourcePosition;

/** Makes records from checked nodes, and remembers where each was written so that a mistake in it can be shown there. */
public final class Binding implements Mistakes {
    private static final Pattern KEY = Pattern.compile("(.+?)(?:\\[(\\d{1,9})])?");

    private final Findings findings;
    private final SourcePosition top;
    private final boolean checking;
    private final List<Origin> origins = new ArrayList<>();

    private record Origin(Object made, RecordForm form, SourcePosition position, Map<String, Node> members) {}

    /** Ends a binding whose record cannot be made. The reason has been reported. */
    private static final class Unbindable extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** {@code top} is blamed for a record that was not made here. */
    public Binding(Findings findings, SourcePosition top) {
        this(findings, top, true);
    }

    private Binding(Findings findings, SourcePosition top, boolean checking) {
        this.findings = findings;
        this.top = top;
        this.checking = checking;
    }

    /** For a default, which stands in no file. */
    static Binding unchecked() {
        return new Binding(new Findings(), SourcePosition.of("default"), false);
    }

    /** What a value in canonical form comes to; or nothing, if a record in it finds fault with itself. */
    public Optional<Object> bind(ValueForm form, Node canonical) {
        int before = findings.count();
        try {
            Object value = form.bind(canonical, this);
            return findings.count() == before ? Optional.of(value) : Optional.empty();
        } catch (Unbindable reported) {
            return Optional.empty();
        }
    }

    Object make(RecordForm form, Node node, Map<String, Node> members) {
        int before = findings.count();
        @Nullable Object[] arguments = new Object[form.components().size()];
        for (int i = 0; i < arguments.length; i++) {
            DeclaredField component = form.components().get(i);
            arguments[i] = component.bind(members.get(component.key()), this);
        }
        Object made = construct(form.constructor(), arguments, node.position());
        origins.add(new Origin(made, form, node.position(), members));
        if (checking && findings.count() == before && made instanceof Checked checked) {
            checked.check(this);
        }
        return made;
    }

    @Override
    public void error(Object part, String key, String message) {
        findings.report(findings.full() ? top : positionOf(part, key), message);
    }

    @Override
    public void warning(Object part, String key, String message) {
        findings.warn(positionOf(part, key), message);
    }

    private Object construct(Constructor<?> constructor, @Nullable Object[] arguments, SourcePosition position) {
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException failure) {
            if (failure.getCause() instanceof IllegalArgumentException refusal) {
                findings.report(position, String.valueOf(refusal.getMessage()));
                throw new Unbindable();
            }
            throw new LinkageError(constructor.toString(), failure);
        }
    }

    /** Two parts may be equal, so the very object is looked for first. A copy of one is found by its equality. */
    @SuppressWarnings("ReferenceEquality")
    private SourcePosition positionOf(Object part, String key) {
        return origins.stream()
                .filter(origin -> origin.made() == part)
                .findFirst()
                .or(() -> origins.stream()
                        .filter(origin -> origin.made().equals(part))
                        .findFirst())
                .map(origin -> positionIn(origin, key))
                .orElse(top);
    }

    private static SourcePosition positionIn(Origin origin, String key) {
        Matcher parts = KEY.matcher(key);
        if (!parts.matches()) {
            return origin.position();
        }
        String name = parts.group(1);
        if (origin.form().fields().named(name).isEmpty()) {
            throw new IllegalArgumentException(origin.made().getClass().getName() + " has no key " + name);
        }
        Node member = origin.members().get(name);
        if (member == null || member.inherited()) {
            return origin.position().member(name, origin.position().line());
        }
        int index = parts.group(2) == null ? -1 : Integer.parseInt(parts.group(2));
        return index >= 0 && member.isList() && index < member.items().size()
                ? member.items().get(index).position()
                : member.position();
    }
}
