package sirocco.core.content;

/** Everything that a match takes from data files. */
public record Content() {}
