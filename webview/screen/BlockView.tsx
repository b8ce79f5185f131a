import type { FunctionComponent } from 'preact';
import type { Block, BlockOf } from '../../core/schema/types.ts';
import './blocks/shared.css';
import { Avatar, Button, Card, List, Picture, Table, Text } from './blocks/content.tsx';
import { Checkbox, DateTime, Input, RadioGroup, Search, Select, Slider, Stepper, Switch } from './blocks/fields.tsx';
import { Breadcrumb, Header, SideMenu, Tabs } from './blocks/navigation.tsx';
import { Banner, Chip, EmptyState, Progress } from './blocks/status.tsx';

const DRAWINGS: { [T in Block['type']]: FunctionComponent<BlockOf<T>> } = {
  text: Text,
  heading: Text,
  button: Button,
  input: Input,
  list: List,
  header: Header,
  'tab-bar': Tabs,
  tabs: Tabs,
  'side-menu': SideMenu,
  breadcrumb: Breadcrumb,
  checkbox: Checkbox,
  'radio-group': RadioGroup,
  switch: Switch,
  select: Select,
  'date-time': DateTime,
  search: Search,
  stepper: Stepper,
  slider: Slider,
  card: Card,
  chip: Chip,
  image: Picture,
  table: Table,
  avatar: Avatar,
  dialog: Card,
  toast: Text,
  banner: Banner,
  'empty-state': EmptyState,
  progress: Progress,
};

/** One block, as wide as its container. Outside a `ScreenView`, nothing in it can be tapped. */
export function BlockView({ block, pointer }: { block: Block; pointer?: string }) {
  const Drawing = DRAWINGS[block.type] as FunctionComponent<Block>;
  return (
    <div class="mock-block" data-block={block.type} data-pointer={pointer}>
      <Drawing {...block} />
    </div>
  );
}
