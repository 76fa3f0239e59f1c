package sirocco.core.field;

/** A record with rules that span several fields. It is asked once everything inside it has been found valid. */
public interface Checked {
    void check(Mistakes mistakes);
}
