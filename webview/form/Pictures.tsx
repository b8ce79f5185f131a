import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS, MIB } from '../../core/base/limits.ts';
import { quote } from '../../core/base/text/words.ts';
import { bytesOf, pictureObstacles } from '../../core/features/form/obstacles.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import { freeId, withoutPicture } from '../../core/meaning/answers/edits.ts';
import { type Page, useCardState, usePage } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';
import { encodePicture } from './encode.ts';

interface PictureOwner {
  /** The item, added item or comment that the pictures belong to. */
  on: string;
  /** Set if the pictures are the reviewer's own screenshots of this screen. */
  screen?: string;
  /** Creates the owner, if it does not exist yet. */
  prepare?(answers: Answers): Answers;
}

/** Returns the reason if the picture cannot be taken. */
async function attach(
  { form, review }: Page,
  { on, screen, prepare }: PictureOwner,
  file: File,
): Promise<string | undefined> {
  const name = quote(file.name);
  const encoded = await encodePicture(file).catch(() => undefined);
  if (!encoded) return `${name} was not attached: it is no picture that can be read. Use PNG, JPEG or WebP.`;
  const { answers } = form.state.draft;
  const pictures = [...answers.pictures, { id: freeId(review, answers, 'picture'), on, screen, ...encoded }];
  const [obstacle] = pictureObstacles(pictures);
  if (obstacle) return `${name} was not attached. ${obstacle.message}`;
  form.edit(() => ({ ...(prepare?.(answers) ?? answers), pictures }));
  return undefined;
}

interface PictureZoneProps extends PictureOwner {
  /** Further buttons, beside the one that attaches. */
  tools?: ComponentChildren;
  below?: ComponentChildren;
  children?: ComponentChildren;
}

/** An area that takes pictures by paste, drop or file, and shows those it has. */
export function PictureZone({ tools, below, children, ...owner }: PictureZoneProps) {
  const page = usePage();
  const [errors, setErrors] = useState<string[]>([]);

  async function take(files: FileList | null | undefined) {
    const reasons: (string | undefined)[] = [];
    for (const file of Array.from(files ?? [])) reasons.push(await attach(page, owner, file));
    setErrors(reasons.filter((reason) => reason !== undefined));
  }

  function intercept(event: Event, transfer: DataTransfer | null) {
    if (!transfer?.types.includes('Files')) return;
    // Text copied from an office program comes with a picture of itself. The text is what was meant.
    if (event.type === 'paste' && transfer.types.includes('text/html') && transfer.getData('text/plain')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== 'dragover') take(transfer.files);
  }

  function browse() {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*', multiple: true });
    input.addEventListener('change', () => take(input.files));
    input.click();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: paste and drop are extra ways to what the button does
    <div
      class="stack zone"
      onPaste={(event) => intercept(event, event.clipboardData)}
      onDragOver={(event) => intercept(event, event.dataTransfer)}
      onDrop={(event) => intercept(event, event.dataTransfer)}
    >
      {children}
      <div class="row tools small">
        {tools}
        <ToolButton
          icon="fileMedia"
          label={owner.screen ? 'Add your own screenshot' : 'Picture'}
          hint={`Choose a file, or paste or drop one here. Up to ${LIMITS.pictures} pictures in all.`}
          onClick={browse}
        />
      </div>
      {below}
      {errors.length > 0 && (
        <Notice tone="negative" role="alert">
          {errors.map((reason) => (
            <p key={reason}>{reason}</p>
          ))}
        </Notice>
      )}
      <Thumbnails on={owner.on} screen={owner.screen} />
    </div>
  );
}

export function Thumbnails({ on, screen }: Partial<PictureOwner>) {
  const { form } = usePage();
  const all = useCardState(({ pictures }) => pictures);
  const pictures = all.filter((picture) => (screen ? picture.screen === screen : picture.on === on));
  if (pictures.length === 0) return null;

  const mebibytes = all.reduce((sum, picture) => sum + bytesOf(picture), 0) / MIB;
  const remove = (id: string) => form.remove('Picture removed.', (answers) => withoutPicture(answers, id));
  return (
    <div class="row pictures">
      {pictures.map((picture, index) => (
        <figure key={picture.id}>
          <Enlargeable picture={picture} number={index + 1} />
          <ToolButton iconOnly icon="trash" label={`Remove picture ${index + 1}`} onClick={() => remove(picture.id)} />
        </figure>
      ))}
      <p class="muted small">
        {all.length} of {LIMITS.pictures} pictures · {mebibytes.toFixed(1)} of {LIMITS.allPictureBytes / MIB} MiB
      </p>
    </div>
  );
}

export function Enlargeable({ picture, number }: { picture: Answers['pictures'][number]; number: number }) {
  const [isLarge, setLarge] = useState(false);
  const { type, data, screen } = picture;
  return (
    <button type="button" aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
      <img src={`data:${type};base64,${data}`} alt={`${screen ? 'Your screenshot' : 'Attachment'} ${number}`} />
    </button>
  );
}
