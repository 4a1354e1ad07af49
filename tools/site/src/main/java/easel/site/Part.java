package easel.site;

/** The course notes, and the manual's part for each kind of reader. Each has its own heading in the menu. */
enum Part {
    NOTES("Notes", "course-notes", "notes/"),
    USING("Using Easel", "docs", "manual/"),
    TEACHING("Teaching with Easel", "docs/teaching", "manual/teaching/"),
    DEVELOPMENT("Working on Easel", "docs/development", "manual/development/");

    final String title;

    /** Where its Markdown files are in the checkout. */
    final String folder;

    /** How the addresses of its pages start. */
    final String prefix;

    Part(String title, String folder, String prefix) {
        this.title = title;
        this.folder = folder;
        this.prefix = prefix;
    }
}
