import type { ComponentChildren } from 'preact';

export function WebLink({ address, children }: { address: string; children: ComponentChildren }) {
  return (
    <a href={address} title={address} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
