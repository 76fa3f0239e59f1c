package sirocco.core.form;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sirocco.core.field.Mistakes;
import sirocco.core.json.Findings;
import sirocco.core.json.Problem;

/** What a file came to. A later stage that finds fault with a part of the value reports it here, and it gets its line. */
public final class Parsed<T> implements Mistakes {
    private final String subject;
    private final Findings findings;
    private final Binding binding;
    private final @Nullable T value;

    Parsed(String subject, Findings findings, Binding binding, @Nullable T value) {
        this.subject = subject;
        this.findings = findings;
        this.binding = binding;
        this.value = value;
    }

    /** The value, unless there is a mistake. */
    public Optional<T> value() {
        return findings.count() == 0 ? Optional.ofNullable(value) : Optional.empty();
    }

    /**
     * The value.
     *
     * @throws sirocco.core.io.UserError listing every mistake
     */
    public T orThrow() {
        findings.refuseMistakes(subject);
        return Objects.requireNonNull(value);
    }

    /** The mistakes, in the order of their lines. */
    public List<Problem> problems() {
        return findings.problems();
    }

    public List<Problem> warnings() {
        return findings.warnings();
    }

    @Override
    public void error(Object part, String key, String message) {
        binding.error(part, key, message);
    }

    @Override
    public void warning(Object part, String key, String message) {
        binding.warning(part, key, message);
    }
}
