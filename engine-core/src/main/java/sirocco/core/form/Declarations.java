package sirocco.core.form;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.field.AtMost;
import sirocco.core.field.Chars;
import sirocco.core.field.Computed;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Interval;
import sirocco.core.field.Items;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Refers;
import sirocco.core.field.Since;
import sirocco.core.field.Tagged;
import sirocco.core.field.Tuple;
import sirocco.core.field.When;
import sirocco.core.json.Findings;
import sirocco.core.json.JsonReader;
import sirocco.core.json.Node;
import sirocco.core.json.Source;
import sirocco.core.json.SourcePosition;

/** Reads the annotations of records into forms. A declaration that makes no sense is refused here, by name. */
public final class Declarations {
    private static final String USUAL_TAG = "type";

    private final Map<String, ValueForm> special = new TreeMap<>();
    private final Set<String> open = new LinkedHashSet<>();

    /** Gives a type a notation of its own. */
    public Declarations with(Class<?> type, ValueForm form) {
        special.put(type.getName(), form);
        return this;
    }

    /**
     * The form of a record, or of a sealed interface of records.
     *
     * @throws IllegalArgumentException if it is not fully declared
     */
    public ObjectForm formOf(Class<?> type) {
        return type.isSealed() ? variants(type) : recordForm(type);
    }

    private VariantForm variants(Class<?> type) {
        List<Class<?>> records = leaves(type).toList();
        Tagged tagged = type.getAnnotation(Tagged.class);
        String noun = nounOf(type);
        return new VariantForm(
                noun,
                tagged == null ? USUAL_TAG : tagged.value(),
                "Which kind it is",
                records.stream().map(each -> nameOf(each, each.getSimpleName())).toList(),
                records.stream().map(this::recordForm).toList());
    }

    private static Stream<Class<?>> leaves(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(Declarations::leaves)
                : Stream.of(type);
    }

    private RecordForm recordForm(Class<?> type) {
        require(type.isRecord(), type.getName() + " is not a type that files can hold");
        require(open.add(type.getName()), type.getName() + " contains itself");
        List<DeclaredField> components = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            try {
                components.add(declared(component, components));
            } catch (IllegalArgumentException fault) {
                throw new IllegalArgumentException(
                        type.getSimpleName() + "." + component.getName() + ": " + fault.getMessage(), fault);
            }
        }
        open.remove(type.getName());
        List<DataField> fields =
                components.stream().flatMap(each -> each.cases().stream()).toList();
        FieldSet set = new FieldSet(nounOf(type), USUAL_TAG, fields);
        for (DataField field : fields) {
            require(
                    field.ceiling().isEmpty() || set.keys().contains(field.ceiling()),
                    type.getSimpleName() + " has no key " + field.ceiling());
        }
        return new RecordForm(constructorOf(type), List.copyOf(components), set);
    }

    private DeclaredField declared(RecordComponent component, List<DeclaredField> earlier) {
        String key = nameOf(component, component.getName());
        require(earlier.stream().noneMatch(other -> other.key().equals(key)), "its key is taken");
        List<DataField> cases = new ArrayList<>();
        String otherwise = "";
        for (When when : component.getAnnotationsByType(When.class)) {
            require(decides(when, earlier), "no earlier enum " + when.key() + " has all of " + List.of(when.is()));
            cases.add(field(component, when));
            otherwise = when.otherwise().isEmpty() ? otherwise : when.otherwise();
        }
        if (cases.isEmpty()) {
            cases.add(field(component, null));
        }
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        return new DeclaredField(
                accessor,
                List.copyOf(cases),
                component.getType() == Optional.class,
                absent(component, cases.get(0), otherwise));
    }

    private static boolean decides(When when, List<DeclaredField> earlier) {
        return earlier.stream()
                .anyMatch(other -> other.key().equals(when.key())
                        && other.cases().get(0).form() instanceof ChoiceForm choice
                        && choice.names().containsAll(List.of(when.is())));
    }

    private DataField field(RecordComponent component, @Nullable When when) {
        String key = nameOf(component, component.getName());
        boolean wrapped = component.getType() == Optional.class;
        Type type = wrapped ? argument(component.getGenericType(), 0) : component.getGenericType();
        Range range = when != null && when.range().length > 0 ? when.range()[0] : component.getAnnotation(Range.class);
        ValueForm form = valueForm(type, component, range);
        Default usual = component.getAnnotation(Default.class);
        String fallback =
                when != null && !when.orElse().isEmpty() ? when.orElse() : usual == null ? null : usual.value();
        AtMost ceiling = component.getAnnotation(AtMost.class);
        Since since = component.getAnnotation(Since.class);
        return new DataField(
                key,
                form,
                meaningOf(component),
                fallback == null && !wrapped && !component.isAnnotationPresent(Computed.class),
                fallback == null ? null : literal(fallback, form),
                when == null ? List.of() : List.of(new DataField.Condition(when.key(), List.of(when.is()))),
                ceiling == null ? "" : ceiling.value(),
                since == null ? 1 : since.value());
    }

    /** What a record is given for a field that was left out, or that does not belong. */
    private static @Nullable Object absent(RecordComponent component, DataField field, String otherwise) {
        Class<?> type = component.getType();
        Node usual = field.conditions().isEmpty() ? field.fallback() : null;
        Node given = otherwise.isEmpty() ? usual : literal(otherwise, field.form());
        if (given != null) {
            Object value = field.form().bind(given, Binding.unchecked());
            return type == Optional.class ? Optional.of(value) : value;
        }
        if (type == Optional.class) {
            return Optional.empty();
        }
        if (field.conditions().isEmpty() || component.isAnnotationPresent(Computed.class)) {
            return null;
        }
        require(type.isPrimitive() || type == List.class, "its @When needs an \"otherwise\"");
        return type == List.class ? List.of() : Array.get(Array.newInstance(type, 1), 0);
    }

    private ValueForm valueForm(Type type, RecordComponent component, @Nullable Range range) {
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
        ValueForm own = special.get(raw.getName());
        if (own != null) {
            return own;
        }
        if (raw == int.class || raw == Integer.class || raw == long.class || raw == Long.class) {
            Refers refers = component.getAnnotation(Refers.class);
            return refers == null
                    ? quantity(range, raw == long.class || raw == Long.class)
                    : new ReferenceForm(refers.value());
        }
        if (raw == Interval.class) {
            return new IntervalForm(quantity(range, false));
        }
        if (raw == boolean.class || raw == Boolean.class) {
            return new FlagForm();
        }
        if (raw == String.class) {
            return text(component);
        }
        if (raw.isEnum()) {
            return ChoiceForm.of(raw);
        }
        if (raw == List.class) {
            Items items = needed(component, Items.class);
            return new ListForm(valueForm(argument(type, 0), component, range), items.min(), items.max());
        }
        if (raw == Map.class) {
            return map(argument(type, 0), valueForm(argument(type, 1), component, range), component);
        }
        return raw.isAnnotationPresent(Tuple.class) ? new TupleForm(recordForm(raw)) : formOf(raw);
    }

    private static ValueForm map(Type keys, ValueForm values, RecordComponent component) {
        if (keys instanceof Class<?> constants && constants.isEnum()) {
            String noun = nameOf(component, component.getName());
            return EnumMapForm.of(noun, meaningOf(component), ChoiceForm.of(constants), values);
        }
        require(keys.equals(String.class), "the keys of a map are text or an enum");
        Items items = needed(component, Items.class);
        return new MapForm(text(component), values, items.min(), items.max());
    }

    private static Quantity quantity(@Nullable Range range, boolean wide) {
        if (range == null) {
            throw new IllegalArgumentException("it needs @Range");
        }
        return new Quantity(range.min(), range.max(), range.unit(), wide);
    }

    private static TextForm text(RecordComponent component) {
        Chars chars = needed(component, Chars.class);
        return new TextForm(chars.max(), chars.pattern(), chars.hint());
    }

    /** A value that stands in an annotation, in canonical form. Only there may text be empty. */
    private static Node literal(String text, ValueForm form) {
        Findings findings = new Findings();
        Node word = new Node(SourcePosition.of("its default"), text);
        if (form instanceof TextForm && text.isEmpty()) {
            return word;
        }
        Optional<Node> written = form instanceof TextForm || form instanceof ChoiceForm
                ? Optional.of(word)
                : JsonReader.read(new Source("its default", text), findings);
        return written.flatMap(node -> form.check(node, findings))
                .orElseThrow(
                        () -> new IllegalArgumentException(findings.problems().toString()));
    }

    private static String meaningOf(RecordComponent component) {
        boolean unnamed = component.getDeclaringRecord().isAnnotationPresent(Tuple.class);
        return unnamed && !component.isAnnotationPresent(Doc.class)
                ? nameOf(component, component.getName())
                : needed(component, Doc.class).value();
    }

    private static String nounOf(Class<?> type) {
        Noun noun = type.getAnnotation(Noun.class);
        String words = snakeCase(type.getSimpleName()).replace('_', ' ');
        return noun != null ? noun.value() : (words.matches("[aeiou].*") ? "an " : "a ") + words;
    }

    private static String nameOf(AnnotatedElement element, String javaName) {
        Named named = element.getAnnotation(Named.class);
        return named == null ? snakeCase(javaName) : named.value();
    }

    private static String snakeCase(String name) {
        return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }

    private static Constructor<?> constructorOf(Class<?> type) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(Stream.of(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException impossible) {
            throw new LinkageError(type.getName(), impossible);
        }
    }

    private static Type argument(Type type, int index) {
        return ((ParameterizedType) type).getActualTypeArguments()[index];
    }

    private static <A extends Annotation> A needed(RecordComponent component, Class<A> kind) {
        require(component.isAnnotationPresent(kind), "it needs @" + kind.getSimpleName());
        return Objects.requireNonNull(component.getAnnotation(kind));
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException(fault);
        }
    }
}
