// A published script has no table of Java lines.
const sceneLine = () => null;
