package sirocco.core.state;

/** The part of a {@link Table} that a logic version has: its first groups, their first rows and their first fields. */
public record Extent(String table, int groups, int rows, int fields) {
    static Extent whole(Table table) {
        return new Extent(
                table.name(), table.groups(), table.rows(), table.fields().size());
    }

    boolean fitsIn(Table whole) {
        return groups <= whole.groups()
                && rows <= whole.rows()
                && fields <= whole.fields().size();
    }
}
