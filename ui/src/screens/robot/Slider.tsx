import styles from './controls.module.css';

interface Props {
  label: string;
  /** The value in words, for a screen reader. */
  valueText: string;
  value: number;
  range: [number, number];
  step: number;
  onChange: (value: number) => void;
}

export function Slider({ label, valueText, value, range: [least, most], step, onChange }: Props) {
  return (
    <label className={styles.slider}>
      <span>{label}</span>
      <input
        type="range"
        min={Math.round(least)}
        max={Math.round(most)}
        step={step}
        value={value}
        aria-valuetext={valueText}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </label>
  );
}
