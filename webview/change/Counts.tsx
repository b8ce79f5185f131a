export function Counts({ added, removed }: { added: number; removed: number }) {
  return (
    <span class="counts">
      {added > 0 && <span data-side="new">+{added.toLocaleString('en')}</span>}{' '}
      {removed > 0 && <span data-side="old">−{removed.toLocaleString('en')}</span>}
    </span>
  );
}
